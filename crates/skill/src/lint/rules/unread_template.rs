use super::{Check, Problems, Rule, Subject, words};

pub(super) const RULE: Rule = Rule::opt_in("unread-template", Check::Skill(check), EXPLANATION);

const EXPLANATION: &str = "\
A template that is named, with no order to read it.

A model that is only told that a template exists tends to make up its own.";

const ORDERS: [&str; 17] = [
    "read",
    "load",
    "open",
    "copy",
    "use",
    "using",
    "follow",
    "following",
    "fill",
    "see",
    "start from",
    "读",
    "加载",
    "打开",
    "使用",
    "按照",
    "复制",
];

fn check(subject: &Subject, problems: &mut Problems) {
    for file in subject.files() {
        let (path, name) = (file.relative.to_ascii_lowercase(), file.name().to_ascii_lowercase());
        if !path.contains("template") && !path.contains("模板") {
            continue;
        }
        let mentions: Vec<_> = subject.find_in_body(&name).collect();
        let is_order = |at: usize| words::has_any(&subject.lower[words::around(&subject.lower, at)], &ORDERS);
        if let Some(first) = mentions.first().filter(|_| !mentions.iter().any(|span| is_order(span.start))) {
            problems.at(first.clone(), format!("nothing tells the model to read `{}`", file.relative));
        }
    }
}
