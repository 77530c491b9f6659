use super::{Check, Library, Problems, Rule, Severity};
use crate::files::parent;
use crate::hosts::{Cut, Host, Listed};

pub(super) const RULE: Rule = Rule::new("listing-overflow", Severity::Warning, Check::Library(check), EXPLANATION);

const EXPLANATION: &str = "\
A library too large for an agent to list.

Claude Code gives its list of skills 1% of the context window, about 8,000 characters at 200,000 tokens. Past
that, the skills used least lose their descriptions, and stop being chosen. OpenClaw, checked when it is named in
`hosts`, allows 18,000 characters and 150 skills. Shorten descriptions, split the library, or set
`disable-model-invocation` on skills that you start by hand.";

fn check(library: &Library, problems: &mut Problems) {
    let options = library.options;
    let hosts = [
        (Host::ClaudeCode, options.targets(Host::ClaudeCode, library.root)),
        (Host::OpenClaw, options.hosts.contains(&Host::OpenClaw)),
    ];
    for (host, _) in hosts.into_iter().filter(|(_, matters)| *matters && library.is_whole) {
        // Claude Code does not look into folders of folders.
        let members: Vec<_> = library
            .members
            .iter()
            .filter(|member| host == Host::OpenClaw || parent(member.folder()) == library.root)
            .collect();
        let entries = members
            .iter()
            .map(|member| if host == Host::OpenClaw { &member.in_openclaw } else { &member.in_claude_code });
        let listing = host.fit(entries.clone().cloned().collect());
        let is_cut = |(before, after): &(&Listed, &Listed)| before.cut != after.cut && after.cut != Cut::Whole;
        let cut: Vec<&str> =
            entries.zip(&listing.entries).filter(is_cut).map(|(_, after)| after.name.as_str()).collect();
        let Some(budget) = listing.budget.filter(|_| !cut.is_empty()) else { continue };
        let message = format!(
            "these {} skills take {} characters to list and {host} allows about {budget}, so about {} lose some or all of their description",
            members.len(),
            listing.wanted,
            cut.len()
        );
        problems
            .on_line(library.root, 1, message)
            .help(format!("which ones depends on use; taken in order, they are {}", cut.join(", ")));
    }
}
