//! Doing many units of a run's work at once.

use std::time::Duration;

use futures::stream::FuturesUnordered;
use futures::{FutureExt, StreamExt};

use super::{Halt, Recorder};
use crate::Event;

/// Units under way at once. The models' own limits decide how many of them are really calling.
const WINDOW: usize = 512;
/// How long a halted run waits for calls that are already being paid for.
const GRACE: Duration = Duration::from_secs(15);

impl Recorder {
    /// Starts the units in order, reports each as a step, and returns their results in order.
    pub(crate) async fn fan_out<T>(
        &self,
        units: impl Iterator<Item = impl Future<Output = Result<T, Halt>>>,
    ) -> Result<Vec<T>, Halt> {
        let mut waiting = units.enumerate().map(|(index, unit)| unit.map(move |result| (index, result)));
        let (mut under_way, mut done) = (FuturesUnordered::new(), Vec::new());
        loop {
            let room = WINDOW - under_way.len();
            under_way.extend(waiting.by_ref().take(room));
            match under_way.next().await {
                Some((index, Ok(result))) => done.push((index, result)),
                Some((_, Err(halt))) => {
                    let _ = tokio::time::timeout(GRACE, under_way.count()).await;
                    return Err(halt);
                }
                None => break,
            }
            self.tell(Event::Step);
        }
        done.sort_unstable_by_key(|(index, _)| *index);
        Ok(done.into_iter().map(|(_, result)| result).collect())
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[tokio::test]
    async fn results_keep_their_order_and_a_halt_waits_for_what_is_under_way() {
        let ((_folder, recorder), finished) = (crate::testing::run(), Cell::new(0));
        let unit = async |delay: u32| {
            for _ in 0..delay {
                tokio::task::yield_now().await;
            }
            finished.set(finished.get() + 1);
            if delay == 0 { Err(Halt::Paused("away".into())) } else { Ok(delay) }
        };
        assert_eq!(recorder.fan_out([3, 1, 2].into_iter().map(&unit)).await, Ok(vec![3, 1, 2]));
        assert!(recorder.fan_out([0, 3, 2].into_iter().map(&unit)).await.is_err());
        assert_eq!(finished.get(), 6);
    }
}
