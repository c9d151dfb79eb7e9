//! A display of the test's own, with a window manager, a data folder and the game on it.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};
use tempfile::TempDir;

pub const SNAKE: &str = env!("CARGO_BIN_EXE_snake");
pub const READY: &str = "Snake - Ready - 0";

/// A process that does not outlive a failed test.
pub struct Process(pub Child);

impl Process {
    pub fn start_quietly(command: &mut Command) -> Self {
        let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        Self(child.unwrap_or_else(|error| panic!("{:?}: {error}", command.get_program())))
    }

    /// Asks it to end, so that it tidies up.
    pub fn terminate(&mut self) {
        Command::new("kill").arg(self.0.id().to_string()).status().unwrap();
        self.0.wait().unwrap();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(30), "gave up waiting for {what}");
        sleep(Duration::from_millis(20));
    }
}

pub struct Desktop {
    /// The words that start the game.
    pub game_program: Vec<String>,
    pub window: String,
    game: Option<Process>,
    manager: Option<Process>,
    pub server: Process,
    display: String,
    folder: TempDir,
}

impl Desktop {
    pub fn new() -> Self {
        Self::with_screen("1366x768")
    }

    pub fn with_screen(size: &str) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", &format!("{size}x24")]);
        // It complains of each display number that is taken.
        xvfb.stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Process(xvfb.spawn().expect("Xvfb is installed"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let mut desktop = Self {
            game_program: vec![SNAKE.into()],
            window: String::new(),
            game: None,
            manager: None,
            server,
            display: format!(":{}", number.trim()),
            folder: tempfile::tempdir().unwrap(),
        };
        desktop.set_sound_device("");

        // A window that opens while openbox is still starting can be left unmanaged.
        let started = desktop.path("started");
        let mut openbox = desktop.command("openbox", "--startup");
        openbox.arg(format!("touch {}", started.display()));
        desktop.manager = Some(Process::start_quietly(&mut openbox));
        eventually("the window manager", || started.exists());
        desktop.xdotool("mousemove 0 0");
        desktop
    }

    /// A place in the test's own folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// `config` is all that ALSA knows, so no test makes a noise.
    pub fn set_sound_device(&self, config: &str) {
        fs::write(self.path("alsa.conf"), config).unwrap();
    }

    pub fn sound_server_address(&self) -> String {
        format!("unix:{}", self.path("pulse.socket").display())
    }

    pub fn start_sound_server(&self) -> Process {
        let socket = self.path("pulse.socket");
        _ = fs::remove_file(&socket);
        let mut server = self.command("pulseaudio", "-n --use-pid-file=no --exit-idle-time=-1");
        server.arg("--load=module-null-sink norewinds=1");
        server
            .arg(format!("--load=module-native-protocol-unix auth-anonymous=1 socket={socket:?}"));
        let server = Process::start_quietly(&mut server);
        eventually("the sound server", || socket.exists());
        server
    }

    pub fn is_sounding(&self) -> bool {
        !self.run("pactl", "list short sink-inputs").is_empty()
    }

    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace());
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command.env("HOME", self.folder.path()).env("XDG_RUNTIME_DIR", self.folder.path());
        command.env("SNAKE_HOME", self.path("data"));
        command.env("ALSA_CONFIG_PATH", self.path("alsa.conf"));
        command.env("PULSE_SERVER", self.sound_server_address());
        // An input method that is named and not running would crash an unguarded window.
        command.env("XMODIFIERS", "@im=ibus");
        command
    }

    pub fn game_command(&self, arguments: &str) -> Command {
        let mut command = self.command(&self.game_program[0], "");
        command.args(&self.game_program[1..]).args(arguments.split_whitespace());
        command
    }

    pub fn run(&self, program: &str, arguments: &str) -> String {
        let output = self.command(program, arguments).output().expect(program);
        String::from_utf8_lossy(&output.stdout).trim().into()
    }

    /// `WINDOW` stands for the game's.
    pub fn xdotool(&self, arguments: &str) -> String {
        self.run("xdotool", &arguments.replace("WINDOW", &self.window))
    }

    pub fn launch(&mut self, command: &mut Command) {
        let output = File::create(self.path("output")).unwrap();
        command.stdout(output.try_clone().unwrap()).stderr(output);
        self.game = Some(Process(command.spawn().unwrap()));
    }

    #[track_caller]
    pub fn start(&mut self, arguments: &str, title: &str) {
        self.launch(&mut self.game_command(arguments));
        self.find_window(title);
    }

    #[track_caller]
    pub fn find_window(&mut self, title: &str) {
        eventually(title, || {
            let has_focus = self.xdotool("getactivewindow getwindowname").starts_with(title);
            if !has_focus {
                // Under Wine, a console can appear after the game and take the focus.
                self.run("wmctrl", "-a Snake");
            }
            has_focus
        });
        self.window = self.xdotool("getactivewindow");
    }

    pub fn process_id(&self) -> u32 {
        self.game.as_ref().unwrap().0.id()
    }

    pub fn signal(&self, name: &str) {
        self.run("kill", &format!("-{name} {}", self.process_id()));
    }

    pub fn keys(&self, keys: &str) {
        self.xdotool(&format!("key --delay 10 {keys}"));
    }

    pub fn title(&self) -> String {
        self.xdotool("getwindowname WINDOW")
    }

    #[track_caller]
    pub fn expect(&self, title: &str) {
        eventually(title, || self.title().starts_with(title));
    }

    #[track_caller]
    pub fn expect_size(&self, size: &str) {
        eventually(size, || {
            self.xdotool("getwindowgeometry WINDOW").ends_with(&format!(" {size}"))
        });
    }

    /// Waits for a third of a second in which none of the game's threads runs at all.
    #[track_caller]
    pub fn expect_sleep(&self) {
        eventually("the game to sleep", || {
            let before = self.scheduler_counts();
            sleep(Duration::from_millis(330));
            self.scheduler_counts() == before
        });
    }

    fn scheduler_counts(&self) -> String {
        let mut counts = String::new();
        for thread in fs::read_dir(format!("/proc/{}/task", self.process_id())).unwrap().flatten() {
            let status = fs::read_to_string(thread.path().join("status")).unwrap_or_default();
            counts.extend(status.lines().filter(|line| line.contains("ctxt_switches")));
            // A thread that spins is never switched out on an idle machine, but it does use time.
            counts += &fs::read_to_string(thread.path().join("stat")).unwrap_or_default();
        }
        counts
    }

    /// What the window shows, once it has stopped changing.
    pub fn picture(&self) -> Vec<u8> {
        self.expect_sleep();
        self.snapshot()
    }

    pub fn snapshot(&self) -> Vec<u8> {
        let mut dump = self.command("xwd", &format!("-silent -nobdrs -id {}", self.window));
        let picture = dump.output().expect("xwd is installed").stdout;
        assert!(!picture.is_empty());
        picture
    }

    /// Starts a game that eats within a second, which is before its first checkpoint.
    pub fn play_to_a_meal(&mut self) {
        let game = "--size 12x8 --edges wrap --tick 150";
        let eats = |seed: &u32| {
            let end = self.run(SNAKE, &format!("sim {game} --seed {seed} --moves RRR"));
            !end.contains("\"score\":0")
        };
        let seed = (0..500).find(eats).unwrap();
        self.start(&format!("{game} --seed {seed}"), READY);
        self.keys("Right");
        self.expect("Snake - Playing");
        eventually("a meal", || !self.title().ends_with(" 0"));
    }

    #[track_caller]
    pub fn assert_meal_is_saved(&self) {
        let mut games = Vec::new();
        for entry in fs::read_dir(self.path("data/unfinished")).unwrap().flatten() {
            if entry.path().extension() == Some("replay".as_ref()) {
                games.push(entry.path());
            }
        }
        assert_eq!(games.len(), 1);
        let end = self.run(SNAKE, &format!("verify {}", games[0].display()));
        assert!(end.contains("\"score\":") && !end.contains("\"score\":0"), "{end}");
    }

    /// It must end well, and have printed nothing.
    #[track_caller]
    pub fn expect_exit(&mut self) {
        let game = &mut self.game.as_mut().unwrap().0;
        eventually("the exit", || game.try_wait().unwrap().is_some());
        let has_succeeded = game.wait().unwrap().success();
        assert_eq!(fs::read_to_string(self.path("output")).unwrap(), "");
        assert!(has_succeeded);
    }

    #[track_caller]
    pub fn close(&mut self) {
        self.run("wmctrl", &format!("-i -c {}", self.window));
        self.expect_exit();
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // A server that is killed leaves its socket behind.
        if let Ok(None) = self.server.0.try_wait() {
            self.server.terminate();
        }
    }
}
