// Written by `python -m tests.declarations`. Each type is explained in the Python module named above it.

/** widgets.pages.calculator.panel */
export interface Calculate {
  house: string;
  inputs: Record<string, unknown>;
  changed?: Array<string> | null;
  view?: string;
}

/** widgets.pages.practice.quiz */
export interface Ask {
  house: string;
  progress?: string | null;
  fresh?: number | null;
  chapters?: string | null;
  ticket?: Record<string, string | number> | null;
  answer?: string | null;
  gives_up?: boolean;
}

/** widgets.pages.puzzles.panel */
export interface Go {
  house: string;
  puzzle?: string;
  written?: string;
  orders: Record<string, string>;
}

/** widgets.pages.slides.panel */
export interface ReadLesson {
  house: string;
  code?: string | null;
  file?: string;
}

/** widgets.pages.slides.panel */
export interface ShowLesson {
  house: string;
  lesson?: string;
  id?: string;
  puzzles: Record<string, string>;
  prints?: boolean;
}

/** widgets.pages.journal.messages */
export interface Act {
  house: string;
  do?: string;
  save?: string;
  view?: Record<string, unknown> | null;
  typed?: Record<string, Record<string, string>> | null;
  event?: Record<string, unknown> | null;
  position?: number;
  player?: number;
  sheet?: number;
  draft?: Record<string, string> | null;
  text?: string | null;
  file?: string;
  ticks?: Record<string, boolean> | null;
}

/** widgets.pages.play.view */
export interface PlayView {
  tab?: string;
  page?: number;
  picking?: number;
  more?: number;
  ship?: number;
  canister?: number;
  at?: string;
  sheet?: number;
  sheet_tab?: string;
}

/** widgets.pages.ship.sheet_view */
export interface ShipView {
  tab?: string;
  page?: number;
  guided?: boolean;
}

/** widgets.app.site.site */
export interface PageSettings {
  page: string;
  root: string;
  edition: "served" | "static" | "look-up";
  suffix: string;
  lookUpSuffix: string;
  version: string;
  needsPython: boolean;
  python: PythonFolders | null;
  publicUrl: string;
  networkUrl: string;
  house: string;
  answered: boolean;
  plotly: string;
  fullPlotly: string | null;
  search: string;
  sentences: Record<string, string>;
  voila: Record<string, unknown>;
}

/** widgets.app.site.site */
export interface Started {
  widgets: Record<string, string>;
  cells: Record<string, string>;
}

/** rulekit.book.index */
export interface Index {
  entries: Array<Entry>;
  weights: Record<string, Record<number, number>>;
  subjects: Record<string, Array<number>>;
  stems: Record<string, string>;
  synonyms: Record<string, Array<string>>;
  spellings: Record<string, string>;
  filler: Array<string>;
  endings: Array<string>;
  wordings: Record<string, Record<string, string>>;
}

/** widgets.core.messages */
export interface Refusal {
  refusal: string;
  reason: string;
}

/** widgets.pages.calculator.panel */
export interface CalculatorGiven {
  title: string;
  start: Record<string, string>;
  always_linked: Record<string, string>;
  only_if: Record<string, [string, string]>;
  takes_house: boolean;
  own_house: string | null;
  is_books: boolean;
  answered_inputs: Record<string, string>;
  answered_house: string;
  facts: AnswerFacts;
}

/** widgets.pages.calculator.panel */
export interface Result {
  offers: Record<string, Record<string, string>>;
  marks: Marks;
  status: string;
  blocks: Array<string>;
  inputs: Record<string, string>;
}

/** widgets.pages.duel.panel */
export interface DuelGiven {
  steps: Array<DuelStep>;
  html: Array<string>;
}

/** widgets.pages.practice.quiz */
export interface QuizGiven {
  chapter: string;
  check_length: number;
  usual_topics: Array<string>;
  chapters: Array<string>;
}

/** widgets.pages.practice.quiz */
export interface Asked {
  ticket: Record<string, string | number>;
  question: string;
  progress: string;
  known: Record<string, number>;
  feedback?: string;
  readable?: boolean;
  correct?: boolean;
}

/** widgets.pages.practice.quiz */
export interface Damaged {
  refusal: string;
  reason: string;
  damaged: boolean;
}

/** widgets.pages.puzzles.panel */
export interface PuzzlesGiven {
  puzzles: Array<PuzzleGiven>;
}

/** widgets.pages.puzzles.panel */
export interface Played {
  frames: Array<Frame>;
  verdict: string;
  result: "failed" | "solved" | "par";
}

/** widgets.pages.slides.panel */
export interface SlidesGiven {
  ready: Record<string, string>;
  linked_slides: Record<string, Array<number>>;
  puzzles: Array<PuzzleGiven>;
  largest: number;
  usual_sheet: Record<string, string>;
  most_questions: number;
}

/** widgets.pages.slides.panel */
export interface LessonRead {
  lesson: string;
}

/** widgets.pages.slides.panel */
export interface Drawn {
  slides: Array<DrawnSlide>;
  code: string;
  pupils_code: string;
  worksheet: string;
  practice: string;
  plan: string;
  handout: string;
}

/** widgets.pages.room.messages */
export interface Showing {
  lesson: string;
  name: string;
  number: number;
  total: number;
  slide: unknown;
  house: string;
  phase: "posed" | "spread" | "revealed" | "ended";
}

/** widgets.pages.room.messages */
export interface Tally {
  version: number;
  number: number;
  phones: number;
  answered: number;
  right: number;
  spread: string;
  marked: string;
}

/** widgets.pages.room.messages */
export interface PhoneView {
  version: number;
  lesson: string;
  place: string;
  question: string;
  phase: "posed" | "spread" | "revealed" | "ended";
  slide: string;
  outcome: string;
  form: string;
  guess: string;
  status: string;
}

/** widgets.pages.journal.messages */
export interface Replies<Facts> {
  show: Shown<Facts>;
  play: Changed<Facts>;
  undo: Changed<Facts>;
  redo: Changed<Facts>;
  go: Changed<Facts>;
  open: Changed<Facts>;
  example: Changed<Facts>;
  rule: Document;
  sheet: Document;
  form: DrawnForm;
  check: Checked;
  commit: Changed<Facts>;
  build: Changed<Facts>;
  join: DrawnForm;
  fleet: Listed;
  start: Changed<Facts>;
  roll: Changed<Facts>;
  again: Changed<Facts>;
  copy: Changed<Facts>;
  duplicate: Changed<Facts>;
  model: DrawnForm;
  link: PlainText;
  text: PlainText;
}

/** widgets.pages.play.panel */
export interface PlayGiven {
  largest_save: number;
  largest_fleet_list: number;
  blank: Record<string, string>;
}

/** widgets.pages.play.game_view */
export interface PlayFacts {
  roll: string;
  opened: string;
  is_over: boolean;
  clock: Record<string, number>;
  sheet: SheetFacts | null;
  allocations: Array<string>;
}

/** widgets.pages.ship.panel */
export interface ShipGiven {
  largest_save: number;
}

/** widgets.pages.ship.sheet_view */
export interface ShipFacts {
  sheet: SheetFacts;
  allocations: Array<string>;
  is_edited: boolean;
  chosen: ChosenShip;
}

/** widgets.app.site.site */
export interface PythonFolders {
  folder: string;
  runtime: string;
}

/** rulekit.book.entries */
export interface Entry {
  id: string;
  kind: string;
  title: string;
  page: string;
  passages: Array<[string, string]>;
  within: string;
}

/** widgets.pages.calculator.panel */
export interface AnswerFacts {
  offers: Record<string, Record<string, string>>;
  marks: Marks;
}

/** widgets.pages.calculator.panel */
export interface Marks {
  labels: Array<string>;
  counters: Array<[number, string, string]>;
}

/** widgets.pages.duel.panel */
export interface DuelStep {
  name: string;
  parts: Record<string, number>;
  replies: Array<string>;
}

/** widgets.pages.puzzles.panel */
export interface PuzzleGiven {
  id: string;
  written: string;
  start: Record<string, string>;
  solution: Record<string, string>;
}

/** widgets.pages.puzzles.panel */
export interface Frame {
  stage: string;
  caption: string;
}

/** widgets.pages.slides.panel */
export interface DrawnSlide {
  title: string;
  posed: string;
  revealed: string;
  is_guessed: boolean;
  rules: Array<string>;
  answer: string;
  figures: Array<string>;
  trouble: string;
  code: string;
}

/** widgets.pages.journal.messages */
export interface Shown<Facts> {
  parts: Record<string, string>;
  facts: Facts;
}

/** widgets.pages.journal.messages */
export interface Changed<Facts> {
  parts: Record<string, string>;
  facts: Facts;
  save: string;
  news: string;
  quiet: boolean;
  drops?: number;
  cautions?: string;
}

/** widgets.pages.journal.messages */
export interface Document {
  html: string;
}

/** widgets.pages.journal.messages */
export interface DrawnForm {
  check: string;
  notes: Record<string, string>;
  form: string;
  draft: Record<string, string>;
  is_whole: boolean;
}

/** widgets.pages.journal.messages */
export interface Checked {
  check: string;
  notes: Record<string, string>;
}

/** widgets.pages.journal.messages */
export interface Listed {
  check: string;
  notes: Record<string, string>;
  form: string;
  draft: Record<string, string>;
  is_whole: boolean;
  preview: string;
  parts: Record<string, string>;
}

/** widgets.pages.journal.messages */
export interface PlainText {
  text: string;
}

/** widgets.pages.ship.in_play */
export interface SheetFacts {
  number: number;
  turn: number;
  allocation: string;
  hit: string;
  internals: number;
  design: string;
  heavy: Array<string>;
}

/** widgets.pages.ship.sheet_view */
export interface ChosenShip {
  name: string;
  inputs: Record<string, Record<string, string>>;
}
