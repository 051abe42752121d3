// Voila loads MathJax on every page unless it is given another. The book's formulas are MathML, which needs none.
window.MathJax = { Hub: { Config() {}, Configured() {}, Queue() {}, Register: { StartupHook() {} } } };
