//! The hard limit on spending. Money is set aside before each call, so that a wide fan-out cannot overshoot.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use dojo_model::{Message, Model, Request, Role, Usage};
use tokio::sync::Notify;

use super::Halt;

/// What a reply is taken to cost until its role has given one.
const UNSEEN_REPLY_TOKENS: u64 = 4_000;
/// What a picture is taken to cost. Providers scale it down, so the size of its file says nothing.
const IMAGE_TOKENS: u64 = 5_000;

pub(super) struct Purse {
    limit: f64,
    state: Mutex<State>,
    released: Notify,
}

#[derive(Default)]
struct State {
    spent: f64,
    held: f64,
    holds: usize,
    longest_reply: BTreeMap<Role, u64>,
}

/// Money set aside for a call in flight.
pub(super) struct Hold<'a> {
    purse: &'a Purse,
    amount: f64,
}

impl Purse {
    pub fn new(limit: f64) -> Self {
        Self { limit, state: Mutex::default(), released: Notify::new() }
    }

    /// Waits until the call can be paid for even if all those in flight turn out dear.
    pub async fn hold(&self, model: &dyn Model, request: &Request) -> Result<Hold<'_>, Halt> {
        let input = input_tokens(request);
        loop {
            let released = self.released.notified();
            {
                let mut state = self.state();
                let output = state.longest_reply.get(&request.origin.role).map_or(UNSEEN_REPLY_TOKENS, |most| most * 2);
                let amount = model
                    .price(&Usage { input, output, ..Usage::default() })
                    .ok_or_else(|| Halt::Stopped(unknown_price(model)))?;
                if state.spent + state.held + amount <= self.limit {
                    state.held += amount;
                    state.holds += 1;
                    return Ok(Hold { purse: self, amount });
                }
                if state.holds == 0 {
                    return Err(Halt::Paused(format!(
                        "the next call could take the cost past --max-cost (${:.4} spent of ${}). \
                         Give `resume` a higher --max-cost",
                        state.spent, self.limit
                    )));
                }
            }
            released.await;
        }
    }

    pub fn pay(&self, role: Role, usage: &Usage) {
        let mut state = self.state();
        state.spent += usage.cost.unwrap_or_default();
        let longest = state.longest_reply.entry(role).or_default();
        *longest = usage.output.max(*longest);
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Hold<'_> {
    fn drop(&mut self) {
        let mut state = self.purse.state();
        state.held -= self.amount;
        state.holds -= 1;
        self.purse.released.notify_waiters();
    }
}

/// Says that a limit on cost cannot be kept with this model.
pub(crate) fn unknown_price(model: &dyn Model) -> String {
    format!("--max-cost needs the price of {}, which is unknown. Add it under [prices] in dojo.toml", model.id())
}

/// A guess on the high side.
fn input_tokens(request: &Request) -> u64 {
    let images = request.messages.iter().flat_map(|message| match message {
        Message::User { images, .. } => images.as_slice(),
        _ => &[],
    });
    let all_bytes = serde_json::to_string(request).map_or(0, |text| text.len());
    let text_bytes = all_bytes.saturating_sub(images.clone().map(|image| image.base64.len()).sum());
    text_bytes as u64 / 3 + images.count() as u64 * IMAGE_TOKENS
}

#[cfg(test)]
mod tests {
    use dojo_model::Image;

    use super::*;

    #[test]
    fn a_photograph_is_not_priced_as_megabytes_of_text() {
        let images = vec![Image { media_type: "image/png".into(), base64: "A".repeat(3 << 20) }];
        let request =
            Request { messages: vec![Message::User { text: "a".repeat(3_000), images }], ..Request::default() };
        assert_eq!(input_tokens(&request) / 1_000, 6);
    }
}
