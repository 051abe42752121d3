from widgets.app.command import main

if __name__ == "__main__":
    main()
