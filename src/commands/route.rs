//! `dojo route`.

pub mod routers;

use dojo_engine::calls::Tally;
use dojo_engine::route::cases::check_request;
use dojo_engine::route::{Match, Menu, Method, is_mostly_latin};
use dojo_engine::store::{Headline, NewRun};
use dojo_model::Role;
use serde::Serialize;

use self::routers::Indexed;
pub use self::routers::RouterFlags;
use crate::exit::Outcome;
use crate::library::LibraryFlags;
use crate::models::Models;
use crate::render::{routing, terminal};
use crate::session::{Session, StoreFlags};
use crate::settings::Settings;

/// How many skills a model chooses from.
const SHORT_LIST: usize = 12;

#[derive(clap::Args)]
pub struct Args {
    /// What a user might say
    request: String,
    #[command(flatten)]
    library: LibraryFlags,
    #[command(flatten)]
    router: RouterFlags,
    /// How many matches to show
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..))]
    top: u16,
    /// Have this model pick from the best matches
    #[arg(short, long)]
    model: Option<String>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

/// Where a request goes.
#[derive(Serialize)]
pub struct Routed {
    /// Best first.
    pub matches: Vec<Match>,
    pub selected: Option<String>,
    /// What the matches were ranked by.
    pub router: Method,
    /// The least score that the router selects.
    pub threshold: f32,
    /// The model that selected in the router's place.
    pub model: Option<String>,
    /// The files that could not be read as skills.
    pub skipped: Vec<String>,
    #[serde(flatten)]
    pub tally: Option<Tally>,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let settings = Settings::load()?;
    let routed = match &args.model {
        Some(model) => with_model(&settings, &args, model)?,
        None => route(&settings, &args.library, &args.router, &args.request, args.top.into())?,
    };
    routing::note_skipped(&routed.skipped);
    if routed.selected.is_none()
        && routed.model.is_none()
        && routed.router == Method::Lexical
        && !is_mostly_latin(&args.request)
    {
        terminal::note(&format!("To match this language by meaning too, use --embedder {}", routers::MULTILINGUAL));
    }
    match args.json {
        true => terminal::print_json(&routed)?,
        false => terminal::print(&routing::routed(&routed))?,
    }
    Ok(Outcome::Done)
}

/// The best `top` skills for a request, by the built-in router.
pub fn route(
    settings: &Settings,
    library: &LibraryFlags,
    flags: &RouterFlags,
    request: &str,
    top: usize,
) -> anyhow::Result<Routed> {
    check_request(request).map_err(anyhow::Error::msg)?;
    let indexed = Indexed::open(settings, library)?;
    let skipped = indexed.index.skipped();
    let ranking = indexed.router(settings, flags, [request].into_iter())?.route(request, top)?;
    let (matches, selected, router) = (ranking.matches, ranking.selected, ranking.method);
    Ok(Routed { matches, selected, router, threshold: router.threshold(), model: None, skipped, tally: None })
}

fn with_model(settings: &Settings, args: &Args, model: &str) -> anyhow::Result<Routed> {
    let model = Models::new(settings, None).open(model)?;
    let top = usize::from(args.top);
    let mut routed = route(settings, &args.library, &args.router, &args.request, top.max(SHORT_LIST))?;
    // A model may see a fit where the router saw none, as across languages, so a short ranking is filled up.
    let others = Indexed::open(settings, &args.library)?.index.first(SHORT_LIST);
    let others = others.iter().filter(|(name, _)| routed.matches.iter().all(|one| one.skill != *name));
    let matches = routed.matches.iter().map(|one| (one.skill.as_str(), one.description.as_str()));
    let others = others.map(|(name, description)| (name.as_str(), description.as_str()));
    let menu = Menu::new(matches.chain(others).take(top.max(SHORT_LIST)));

    let (store, subject) = (StoreFlags::default(), terminal::one_line(&args.request, 40));
    let run = NewRun { kind: "route", subject: &subject, model: model.id(), plan: &args.router, inputs: &args.request };
    let session = Session::new(store.open(settings)?.start(&run)?, 0, None);
    routed.model = Some(model.id().into());
    let actor = session.recorder.actor(Role::Agent, model);
    routed.selected = session.drive(menu.pick(&actor, "route", &args.request, 0))?;
    routed.tally = Some(session.recorder.tally());
    let place = routed.matches.iter().position(|one| Some(&one.skill) == routed.selected.as_ref());
    routed.matches.truncate(place.map_or(top, |place| top.max(place + 1)));
    session.conclude(&Headline { finished: true, score: None, verdict: routed.selected.clone() }, &routed)?;
    Ok(routed)
}
