//! Answering many cubes on all cores, in order and in bounded memory.
//!
//! One thread reads and cuts the input into jobs, workers answer them, and the calling thread
//! prints the answers. A short queue between the first and the last holds the reader back, and
//! each job's outbox holds its worker back.
//!
//! The workers are not rayon's: one of them may build a table while the others wait for it, and
//! that build needs rayon's threads free.

use std::io::{self, IsTerminal, Read};
use std::ops::ControlFlow;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{iter, mem, thread};

use anyhow::{Context, Result, ensure};
use pocket::ask::{Doubts, Entry};
use pocket::draw::grouped;
use pocket::import::{self, Event, Wanted};

use super::interrupt;
use super::job::Job;
use super::outbox::Outbox;
use super::page::Page;
use super::progress::{self, Progress};
use super::report::{self, Reported, flag};

/// A cube takes from a fraction of a microsecond to hours, so jobs are sized to take about this
/// long at the pace of the last one. A job also ends at these limits, and when the input pauses.
const JOB_TIME: Duration = Duration::from_millis(4);
const JOB_CUBES: usize = 4096;
const JOB_BYTES: usize = 128 << 10;

/// Where cubes are answered one by one, the next may take far longer than the last. A job then has
/// no more than this many, so that all workers share the slow ones.
const JOB_STEPS: usize = 64;

/// How many jobs may be under way: for each worker, and in all. Each takes fresh memory.
const QUEUE_A_WORKER: usize = 4;
const QUEUE: usize = 16;

/// What a command does with cubes. It answers the first, and as many more as are sure to be quick;
/// it is called again for the rest.
pub trait Work: Fn(&[Entry], &mut Page) -> io::Result<()> + Send + Sync + 'static {}

impl<F: Fn(&[Entry], &mut Page) -> io::Result<()> + Send + Sync + 'static> Work for F {}

/// A job, and where its pages go.
type Order = (Job, Arc<Outbox>);

/// Answers one cube that was given alone.
pub fn answer_one(text: &str, header: &str, answer: impl Work) -> Result<()> {
    let page = Page::after(0, |page| answer(&[text.into()], page))?;
    page.print(header)?;
    warn_of(&page.doubts);
    report::print(&page.messages);
    ensure!(page.refused == 0, Reported);
    Ok(())
}

/// Answers every cube of `input`.
pub fn answer_all(
    input: impl Read + Send + 'static,
    wanted: Wanted,
    mut header: &str,
    answer: impl Work,
) -> Result<()> {
    // No thread is scoped: if the output closes, the program ends without waiting for them.
    let (order, orders) = mpsc::channel::<Order>();
    let workers = thread::available_parallelism().map_or(1, usize::from).min(QUEUE);
    let (queue, outboxes) = mpsc::sync_channel(QUEUE.min(QUEUE_A_WORKER * workers));
    let shared = Arc::new((answer, Mutex::new(orders), AtomicUsize::new(1)));
    for _ in 0..workers {
        let shared = Arc::clone(&shared);
        thread::spawn(move || work(&shared.0, &shared.1, &shared.2));
    }
    let reader = thread::spawn(move || {
        read_jobs(input, wanted, &shared.2, |job| {
            let outbox = Arc::new(Outbox::default());
            order.send((job, Arc::clone(&outbox))).is_ok() && queue.send(outbox).is_ok()
        })
    });

    let (mut cubes, mut refused, mut doubts) = (0, 0, Doubts::default());
    // On a terminal the answers are their own progress.
    let (watched, mut progress) = (io::stdout().is_terminal(), Progress::new());
    // After an interrupt, the input is not waited for.
    let next =
        || if interrupt::has_come() { outboxes.try_recv().ok() } else { outboxes.recv().ok() };
    let printed = iter::from_fn(next).flat_map(Outbox::pages).try_for_each(|page| {
        let (mut page, header) = (page?, mem::take(&mut header));
        doubts.append(mem::take(&mut page.doubts));
        if watched { progress::aside(|| page.print(header)) } else { page.print(header) }?;
        report::print(&page.messages);
        (cubes, refused) = (page.cubes, refused + page.refused);
        if !watched {
            progress.say(|| format!("{} cubes answered", grouped(cubes as u64)));
        }
        io::Result::Ok(())
    });
    warn_of(&doubts);
    printed?;
    interrupt::check()?;
    reader.join().expect("the reader does not panic").context("cannot read the input")?;
    ensure!(cubes > 0, "the input has no cubes");
    ensure!(refused == 0 || cubes > 1, Reported);
    ensure!(refused == 0, "{refused} of {cubes} cubes refused");
    Ok(())
}

fn warn_of(doubts: &Doubts) {
    doubts.warnings().for_each(|doubt| report::warning(doubt.worded(flag)));
}

fn work(answer: &impl Work, orders: &Mutex<Receiver<Order>>, job_cubes: &AtomicUsize) {
    let next = || orders.lock().ok()?.recv().ok();
    while let Some((job, outbox)) = next() {
        let start = Instant::now();
        let steps = answer_job(&job, answer, &outbox);
        let most = if matches!(steps, Ok(1)) { JOB_CUBES } else { JOB_STEPS };
        let fitting = job.cubes() as f64 * JOB_TIME.div_duration_f64(start.elapsed());
        // One quick cube says little about the next, so jobs grow by degrees.
        job_cubes.store((fitting as usize).min(8 * job.cubes()).clamp(1, most), Relaxed);
        outbox.close(steps.err());
    }
}

/// Puts a job's answers in its outbox as they come, and tells in how many steps they came.
fn answer_job(job: &Job, answer: &impl Work, outbox: &Outbox) -> io::Result<usize> {
    let (entries, mut done, mut steps) = (job.entries(), 0, 0);
    while done < entries.len() {
        interrupt::check()?;
        outbox.wait_for_room();
        let page = Page::after(job.before + done, |page| answer(&entries[done..], page))?;
        (done, steps) = (page.cubes - job.before, steps + 1);
        outbox.put(page);
    }
    Ok(steps)
}

/// Cuts the input into jobs, for as long as `submit` takes them.
fn read_jobs(
    input: impl Read,
    wanted: Wanted,
    job_cubes: &AtomicUsize,
    submit: impl Fn(Job) -> bool,
) -> Result<(), import::Error> {
    let mut job = Job::default();
    let finish = |job: &mut Job| {
        let goes_on = job.cubes() == 0 || submit(job.take());
        if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let read = import::read(input, wanted, |event| {
        match event {
            Event::Cube { line, text, record, .. } => job.push(line, text, record, None),
            Event::Refused { line, text, record, reason, .. } => {
                job.push(line, text, record, Some(reason))
            }
            Event::Warning(warning) => report::warning(warning.worded(flag)),
            Event::Pause => return finish(&mut job),
            _ => {}
        }
        let is_full = job.cubes() >= job_cubes.load(Relaxed) || job.bytes() >= JOB_BYTES;
        if is_full { finish(&mut job) } else { ControlFlow::Continue(()) }
    });
    let _ = finish(&mut job);
    read
}
