//! The one place that sends a response, and brings up to date the messages that an action made stale.

use std::pin::Pin;

use super::{Call, Done, Failure, Feature, Handled, Live, LiveKind, Response, response::Step};

impl Live {
    fn registered(self) -> Result<&'static LiveKind, Failure> {
        let found = Feature::all().flat_map(|feature| &feature.live).find(|live| live.kind == self.kind);
        found.ok_or_else(|| Failure::Fault(format!("no feature shows a {}", self.kind)))
    }
}

/// Once one message has failed, no more are sent, but the older ones are still brought up to date.
pub(super) fn deliver<'c>(call: &'c Call<'_>, response: Response) -> Pin<Box<dyn Future<Output = Done> + Send + 'c>> {
    Box::pin(async move {
        let mut steps = Vec::from_iter(response.0.into_iter().rev());
        let mut refreshed = Vec::new();
        let mut outcome = Ok(());
        while let Some(step) = steps.pop() {
            match step {
                Step::Refresh(live) if refreshed.contains(&live) => continue,
                Step::Refresh(live) => refreshed.push(live),
                Step::Edit { .. } => {}
                _ if outcome.is_err() => continue,
                _ => {}
            }
            match take(call, step).await {
                Ok(further) => steps.extend(further.0.into_iter().rev()),
                Err(failure) => outcome = Err(failure),
            }
        }
        outcome
    })
}

/// Returns the steps that follow from this one.
async fn take(call: &Call<'_>, step: Step) -> Handled {
    let sender = &call.app.sender;
    let or_log = |handled: Handled| Ok(handled.inspect_err(Failure::log).unwrap_or_default());
    match step {
        Step::Send(reply) => _ = sender.send(call, &reply).await.map_err(Failure::Undelivered)?,
        Step::Post(reply, posted) => {
            if let Some(message) = sender.send(call, &reply).await.map_err(Failure::Undelivered)? {
                return or_log(posted(&call.later(), message).await);
            }
        }
        Step::Update(reply) => sender.update(call, &reply).await.map_err(Failure::Undelivered)?,
        Step::Open(form) => sender.open(call, &form).await.map_err(Failure::Undelivered)?,
        Step::Edit { place: (channel, message), reply, if_done, if_not } => {
            let elsewhere = (channel != call.seat.channel).then(|| call.in_channel(channel));
            // Only an edit that is tried finds out that its message is gone.
            let is_needless = if_not.0.is_empty() && sender.shows(message, &reply);
            let is_done = is_needless || sender.edit(elsewhere.as_ref().unwrap_or(call), message, &reply).await;
            return Ok(if is_done { if_done } else { if_not });
        }
        Step::React(message, emoji) => sender.react(call, message, emoji).await,
        Step::Show { live, anew } => return (live.registered()?.show)(call, live.id, anew).await,
        Step::Refresh(live) => return or_log((live.registered()?.refresh)(&call.later(), live.id).await),
        Step::Then(next) => return next(&call.later()).await,
    }
    Ok(Response::default())
}

pub(super) async fn report(call: &Call<'_>, failure: Failure) {
    failure.log();
    _ = call.respond(failure.reply()).await.inspect_err(Failure::log);
}
