//! A cap on the work in hand, shared fairly between those who ask, behind a queue of bounded length.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// With more lines than this, those that are not in use are dropped.
const MAX_IDLE_LINES: usize = 1024;

/// `Who` tells askers apart.
pub struct Queue<Who> {
    places: Arc<Semaphore>,
    /// One for each piece of work that is waiting.
    seats: Semaphore,
    lines: Mutex<HashMap<Who, Arc<Line>>>,
    /// How many places and seats one asker may take, so that some are always left for others.
    share: (usize, usize),
}

/// One asker's work.
struct Line {
    places: Arc<Semaphore>,
    seats: Semaphore,
    /// Only its holder waits for a place, so askers take turns however much work each has.
    turn: tokio::sync::Mutex<()>,
}

/// Held while the work is under way.
pub struct Place {
    _held: (OwnedSemaphorePermit, OwnedSemaphorePermit, Arc<Line>),
}

#[derive(Debug, Clone, Copy)]
pub struct Busy {
    /// It is the asker's own share that is used up.
    pub by_the_user: bool,
}

impl<Who: Eq + Hash> Queue<Who> {
    pub fn new(at_once: usize, waiting: usize) -> Self {
        Self {
            places: Semaphore::new(at_once).into(),
            seats: Semaphore::new(waiting),
            lines: Mutex::default(),
            share: (at_once - at_once / 4, waiting.div_ceil(2)),
        }
    }

    fn line(&self, who: Who) -> Arc<Line> {
        let (places, seats) = self.share;
        let new =
            || Line { places: Semaphore::new(places).into(), seats: Semaphore::new(seats), turn: Default::default() };
        let mut lines = self.lines.lock().unwrap_or_else(PoisonError::into_inner);
        if lines.len() > MAX_IDLE_LINES {
            lines.retain(|_, line| Arc::strong_count(line) > 1);
        }
        lines.entry(who).or_insert_with(|| new().into()).clone()
    }

    pub async fn enter(&self, who: Who, patience: Duration) -> Result<Place, Busy> {
        let line = self.line(who);
        let _own_seat = line.seats.try_acquire().map_err(|_| Busy { by_the_user: true })?;
        let _seat = self.seats.try_acquire().map_err(|_| Busy { by_the_user: false })?;
        let wait = async {
            let own = line.places.clone().acquire_owned().await.ok()?;
            let _turn = line.turn.lock().await;
            Some(Place { _held: (self.places.clone().acquire_owned().await.ok()?, own, line.clone()) })
        };
        tokio::time::timeout(patience, wait).await.ok().flatten().ok_or(Busy { by_the_user: false })
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use futures_util::future::join_all;

    use super::*;

    const PATIENCE: Duration = Duration::from_secs(60);

    #[tokio::test]
    async fn a_user_with_one_call_does_not_wait_behind_all_of_anothers() {
        let (queue, served) = (Queue::new(1, 100), Mutex::new(Vec::new()));
        let call = async |user| {
            let _place = queue.enter(user, PATIENCE).await.unwrap();
            served.lock().unwrap().push(user);
            tokio::task::yield_now().await;
        };
        join_all([1, 1, 1, 1, 1, 1, 2, 3].map(call)).await;
        assert_eq!(served.into_inner().unwrap(), [1, 2, 3, 1, 1, 1, 1, 1]);
    }

    #[tokio::test]
    async fn one_user_never_takes_every_place_and_a_full_queue_refuses_at_once() {
        let queue = Queue::new(4, 2);
        let now = |user| queue.enter(user, PATIENCE).now_or_never();
        let held = [1, 1, 1].map(now);
        assert!(held.iter().all(|place| matches!(place, Some(Ok(_)))) && now(1).is_none());
        let _last = now(2).unwrap().unwrap();

        let mut waiting = [1, 2].map(|user| Box::pin(queue.enter(user, PATIENCE)));
        assert!(waiting.iter_mut().all(|call| call.now_or_never().is_none()));
        assert!(matches!(now(1), Some(Err(Busy { by_the_user: true }))));
        assert!(matches!(now(3), Some(Err(Busy { by_the_user: false }))));
    }
}
