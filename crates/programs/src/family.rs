//! On Linux, all the processes that one program has started, even those that have left its group.

use std::collections::HashSet;
use std::fs;
use std::process::{ChildStdin, Command};
use std::sync::atomic::{AtomicU64, Ordering};

use nix::fcntl::{FcntlArg, fcntl};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

/// Children inherit it, whatever group or session they move to.
const VARIABLE: &str = "HEDGEROW_RUN";
/// A family that forks faster than it is killed is given up on.
const MOST_SWEEPS: usize = 100;

pub(crate) struct Family {
    badge: String,
    /// Those that ran before it began.
    strangers: HashSet<i32>,
}

struct Process {
    id: i32,
    parent: i32,
    group: i32,
    kibibytes: u64,
}

fn process_ids() -> impl Iterator<Item = i32> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

/// `None` once it has ended.
fn process(id: i32) -> Option<Process> {
    let status = fs::read(format!("/proc/{id}/status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let field =
        |name| status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next());
    let number = |name| field(name).and_then(|number| number.parse().ok()).unwrap_or(0);
    let (parent, group, kibibytes) = (number("PPid:"), number("NSpgid:"), number("VmRSS:"));
    let is_alive = !matches!(field("State:")?, "Z" | "X");
    is_alive.then_some(Process { id, parent: parent as i32, group: group as i32, kibibytes })
}

impl Family {
    pub(crate) fn of(command: &mut Command) -> Self {
        static RUNS: AtomicU64 = AtomicU64::new(0);
        let value = format!("{}.{}", std::process::id(), RUNS.fetch_add(1, Ordering::Relaxed));
        command.env(VARIABLE, &value);
        Self { badge: format!("{VARIABLE}={value}"), strangers: process_ids().collect() }
    }

    fn members(&self, leader: u32) -> Vec<Process> {
        let wears_badge = |id| {
            let variables = fs::read(format!("/proc/{id}/environ")).unwrap_or_default();
            variables.split(|&byte| byte == 0).any(|variable| variable == self.badge.as_bytes())
        };
        let mut members: Vec<Process> = Vec::new();
        for one in process_ids().filter(|id| !self.strangers.contains(id)).filter_map(process) {
            let is_child = members.iter().any(|member| member.id == one.parent);
            if one.group == leader as i32 || is_child || wears_badge(one.id) {
                members.push(one);
            }
        }
        members
    }

    pub(crate) fn mebibytes(&self, leader: u32) -> u64 {
        self.members(leader).iter().map(|member| member.kibibytes).sum::<u64>() / 1024
    }

    /// Returns whether any was running, if that can be known.
    pub(crate) fn kill(&self, leader: u32) -> Option<bool> {
        let sweeps = (0..MOST_SWEEPS).map(|_| self.members(leader)).take_while(|it| !it.is_empty());
        let end = |members: Vec<Process>| {
            members.iter().for_each(|it| _ = kill(Pid::from_raw(it.id), Signal::SIGKILL));
            std::thread::sleep(std::time::Duration::from_millis(1));
        };
        Some(sweeps.map(end).count() > 0)
    }
}

/// Makes room for the answers that a mouse never reads, which mms would keep for it.
pub(crate) fn widen(pipe: &ChildStdin) {
    let _ = fcntl(pipe, FcntlArg::F_SETPIPE_SZ(1 << 20));
}
