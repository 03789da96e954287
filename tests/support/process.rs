//! The gateway as a process of its own, which can be killed.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use super::App;

pub struct Process {
    child: Child,
    pub url: String,
}

impl App {
    /// The binary, with this app's settings.
    pub fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gerbang"));
        command.env_clear().envs(self.settings.variables());
        command
    }

    pub fn spawn(&self) -> Process {
        let mut child =
            self.command().args(["serve", "--listen", "127.0.0.1:0"]).stderr(Stdio::piped()).spawn().unwrap();
        let mut log = BufReader::new(child.stderr.take().unwrap()).lines().map_while(Result::ok);
        let url = log.find_map(|line| Some(line.split_once("listening on ")?.1.to_owned())).unwrap();
        std::thread::spawn(move || log.for_each(drop));
        Process { child, url }
    }
}

/// As `kill -9` does.
impl Drop for Process {
    fn drop(&mut self) {
        drop((self.child.kill(), self.child.wait()));
    }
}
