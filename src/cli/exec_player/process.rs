//! A bot's process, with a thread for each of its pipes so that nothing it does can block the game.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use crate::cli::bot_input::Line;
use crate::shutdown;

/// The number of states that may wait for the bot. With no window, the game runs far ahead of a bot whose snake
/// is off the field, because it needs no answers from it.
const MAX_UNSENT: usize = 4096;
/// The number of the bot's lines that may wait. A bot that floods its output then blocks itself.
pub(super) const MAX_UNREAD: usize = 256;
/// How long a bot gets to exit by itself once its input is closed.
const TIME_TO_EXIT: Duration = Duration::from_millis(250);
/// How often a wait for a line looks whether the bot has exited, or the game has been asked to shut down.
const CHECK_INTERVAL: Duration = Duration::from_millis(20);

pub(super) struct Process {
    child: Child,
    /// It is `None` once the bot's input has been closed.
    to_bot: Option<SyncSender<Vec<u8>>>,
    from_bot: Receiver<Line>,
    /// When its time to exit is up, once its input has been closed.
    exit_deadline: Option<Instant>,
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
        let process = Self { child, to_bot: Some(to_bot), from_bot, exit_deadline: None };
        thread::Builder::new().spawn(move || write_lines(&outgoing, stdin))?;
        thread::Builder::new().spawn(move || read_lines(stdout, &incoming))?;
        Ok(process)
    }

    /// Queues bytes for the bot. Returns false if it has stopped reading them.
    pub(super) fn send(&self, bytes: Vec<u8>) -> bool {
        self.to_bot.as_ref().is_some_and(|queue| queue.try_send(bytes).is_ok())
    }

    /// Returns the time until which the bot may go on running.
    pub(super) fn close_input(&mut self) -> Instant {
        self.to_bot = None;
        *self.exit_deadline.insert(Instant::now() + TIME_TO_EXIT)
    }

    /// The bot's next line. `Disconnected` means that it has closed its output, as it does when it exits.
    pub(super) fn receive(&self, deadline: Instant) -> Result<Line, RecvTimeoutError> {
        loop {
            let time_left = deadline.saturating_duration_since(Instant::now());
            let received = self.from_bot.recv_timeout(time_left.min(CHECK_INTERVAL));
            if !matches!(received, Err(RecvTimeoutError::Timeout)) {
                return received;
            }
            // The processes that a bot leaves behind hold its output open, so that it would only seem slow.
            if system::has_exited(&self.child) {
                system::kill_children(&self.child);
            }
            if time_left <= CHECK_INTERVAL || shutdown::is_requested() {
                return received;
            }
        }
    }
}

impl Drop for Process {
    /// Ends the bot, and whatever it has started. A bot whose round is over first gets a moment to exit.
    fn drop(&mut self) {
        if let Some(deadline) = self.exit_deadline {
            while Instant::now() < deadline && self.receive(deadline).is_ok() {}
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

    use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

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

    /// Unlike `try_wait`, this does not free the bot's process id, which is still needed to end its children.
    pub(super) fn has_exited(child: &Child) -> bool {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        matches!(waitid(WaitId::Pid(Pid::from_child(child)), options), Ok(Some(_)))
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

    /// `taskkill` cannot find the children of a process that has exited, so there is no use in asking.
    pub(super) fn has_exited(_: &Child) -> bool {
        false
    }

    pub(super) fn kill_children(child: &Child) {
        let mut taskkill = Command::new("taskkill");
        taskkill.args(["/T", "/F", "/PID", &child.id().to_string()]);
        let _ = taskkill.stdout(Stdio::null()).stderr(Stdio::null()).status();
    }
}
