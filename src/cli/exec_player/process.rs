//! A bot's process, with a thread for each of its pipes so that nothing it does can block the game.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::Duration;

use crate::cli::bot_input::Line;

/// The number of states that may wait for the bot. With no window, the game runs far ahead of a bot whose snake
/// is off the field, because it needs no answers from it.
const MAX_UNSENT: usize = 4096;
/// The number of the bot's lines that may wait. A bot that floods its output then blocks itself.
const MAX_UNREAD: usize = 16;
/// How long a bot gets to exit by itself once its input is closed.
const TIME_TO_EXIT: Duration = Duration::from_millis(250);
const EXIT_CHECK: Duration = Duration::from_millis(2);

pub(super) struct Process {
    child: Child,
    /// It is `None` once the bot's input has been closed.
    to_bot: Option<SyncSender<Vec<u8>>>,
    from_bot: Receiver<Line>,
}

impl Process {
    /// Starts a program with these arguments, and no shell. Its standard error stays the game's.
    pub(super) fn start(program: &str, arguments: &[String]) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        system::tie_to_game(&mut command);
        let mut child = command.spawn()?;
        let (stdin, stdout) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let (to_bot, outgoing) = sync_channel(MAX_UNSENT);
        let (incoming, from_bot) = sync_channel(MAX_UNREAD);
        let process = Self { child, to_bot: Some(to_bot), from_bot };
        thread::Builder::new().spawn(move || write_lines(&outgoing, stdin))?;
        thread::Builder::new().spawn(move || read_lines(stdout, &incoming))?;
        Ok(process)
    }

    /// Queues bytes for the bot. Returns false if it has stopped reading them.
    pub(super) fn send(&self, bytes: Vec<u8>) -> bool {
        self.to_bot.as_ref().is_some_and(|queue| queue.try_send(bytes).is_ok())
    }

    pub(super) fn close_input(&mut self) {
        self.to_bot = None;
    }

    /// The bot's next line. `Disconnected` means that it has closed its output.
    pub(super) fn receive(&self, timeout: Duration) -> Result<Line, RecvTimeoutError> {
        self.from_bot.recv_timeout(timeout)
    }
}

impl Drop for Process {
    /// Ends the bot, and whatever it has started. A bot whose round is over first gets a moment to exit.
    fn drop(&mut self) {
        let checks =
            if self.to_bot.is_none() { TIME_TO_EXIT.as_millis() / EXIT_CHECK.as_millis() } else { 0 };
        for _ in 0..checks {
            // A bot closes its output as it exits. Asking for its status instead would free its process id,
            // which is still needed to end its children.
            if self.receive(EXIT_CHECK).is_err_and(|error| error == RecvTimeoutError::Disconnected) {
                break;
            }
        }
        system::kill_children(&self.child);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn write_lines(outgoing: &Receiver<Vec<u8>>, mut stdin: ChildStdin) -> io::Result<()> {
    outgoing.iter().try_for_each(|bytes| stdin.write_all(&bytes))
}

fn read_lines(stdout: ChildStdout, incoming: &SyncSender<Line>) -> io::Result<()> {
    let mut stdout = BufReader::new(stdout);
    loop {
        let mut line = Line::default();
        if !line.read(&mut stdout)? {
            return Ok(());
        }
        let is_cut_off = line.is_cut_off();
        if incoming.send(line).is_err() {
            return Ok(());
        }
        if is_cut_off {
            stdout.skip_until(b'\n')?;
        }
    }
}

#[cfg(unix)]
mod system {
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};

    use rustix::process::{Pid, Signal, kill_process_group};

    /// Gives the bot a process group of its own, so that its children can be ended with it. On Linux the kernel
    /// also ends the bot if the game is killed.
    pub(super) fn tie_to_game(command: &mut Command) {
        command.process_group(0);
        #[cfg(target_os = "linux")]
        #[allow(unsafe_code, reason = "only the child can ask for this, between fork and exec")]
        // SAFETY: the closure makes one system call, and neither allocates nor takes a lock.
        unsafe {
            command.pre_exec(|| Ok(rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?));
        }
    }

    pub(super) fn kill_children(child: &Child) {
        let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    }
}

#[cfg(not(unix))]
mod system {
    use std::process::{Child, Command, Stdio};

    /// A bot shares the game's console, so Ctrl+C and closing the console reach it too.
    pub(super) fn tie_to_game(_: &mut Command) {}

    pub(super) fn kill_children(child: &Child) {
        let mut taskkill = Command::new("taskkill");
        taskkill.args(["/T", "/F", "/PID", &child.id().to_string()]);
        let _ = taskkill.stdout(Stdio::null()).stderr(Stdio::null()).status();
    }
}
