//! What personal details look like.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;

use crate::pattern::{caseless, pattern};

const LETTERS: &str = "A-Za-zÀ-ÖØ-öø-ž";
const CAPITALISED: &str = "[A-ZÀ-ÖØ-Þ](?:'[A-Z])?[a-zß-öø-ž]+(?:-?[A-Z][a-zß-öø-ž]+)?";
const SURNAME: &str = "[王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘蒋蔡余杜叶程苏魏吕丁沈姚卢姜崔钟谭陆汪范廖贾夏韦邹孟熊秦邱尹薛闫段雷侯陶贺顾郝龚邵钱]";

pub const EMAIL: &str = r"[A-Za-z0-9._%+-]+@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)*\.[A-Za-z]{2,}";
/// Between a label and its value.
const IS: &str = "(?: is| was)?[:=# ]+";

/// Details that are only ever a person's, known by the label before them. The group is the detail.
pub static LABELLED: LazyLock<Vec<(Regex, &str)>> = LazyLock::new(|| {
    let month = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?";
    let day = "[0-9]{1,2}(?:st|nd|rd|th)?";
    let date =
        format!("[0-9]{{1,4}}[/.-][0-9]{{1,2}}[/.-][0-9]{{1,4}}|(?:{day} (?:of )?{month}|{month} {day}),? [0-9]{{4}}");
    let birth = r"dob|d\.o\.b\.?|date of birth|birth ?date|birthday|born(?: on)?";
    let code = "cv[vc]2?|(?:security|verification) code|passcode|(?:(?-i:PIN)|my pin)(?: code| number)?";
    // A password is told from "wrong" or "12 characters" by mixing letters with digits or signs.
    let mixed = r"[a-z!@#$%&*_]*[a-z][!@#$%&*_]*[0-9]|[a-z]+[!@#$%&*][a-z]|[0-9]+[a-z]{3}|[0-9]{4}";
    let rest = r#"(?:\S*[^\s.,;"'`)])?"#;
    [
        (format!(r"(?:{code}){IS}([0-9]{{3,8}})(?-u:\b)"), "[number]"),
        (format!(r"exp(?:\.|iry)?(?: date)?{IS}((?:0[1-9]|1[0-2])/(?:20)?[0-9]{{2}})(?:[^/0-9]|$)"), "[date]"),
        (format!(r"(?:{birth}){IS}({date})"), "[date]"),
        (format!(r#"(?:password|passphrase|pwd)(?: is:? | was | ?[:=] ?)["'`]?((?:{mixed}){rest})"#), "[password]"),
    ]
    .map(|(form, placeholder)| (caseless(&format!(r"(?-u:\b){form}")), placeholder))
    .into()
});

/// Details known by their form, and what replaces them, or their group if they have one. Earlier forms win.
pub static FORMS: LazyLock<Vec<(Regex, &str)>> = LazyLock::new(|| {
    let streets = "Street|St|Road|Rd|Avenue|Ave|Boulevard|Blvd|Lane|Ln|Drive|Dr|Court|Ct|Way|Place|Terrace|Square";
    let unit = r"(?:Apt\.?|Apartment|Suite|Ste\.?|Unit|Flat|#) ?#?[0-9]+[A-Za-z]?";
    let street = format!("[0-9]{{1,5}}[A-Za-z]? (?:{CAPITALISED} ){{1,3}}(?:{streets})");
    // Without Idaho, since "ID 80205" is far more often an id.
    let states = "A[KLRZ]|C[AOT]|D[CE]|FL|GA|HI|I[ALN]|K[SY]|LA|M[ADEINOST]|N[CDEHJMVY]|O[HKR]|PA|RI|S[CD]|T[NX]|UT|V[AT]|W[AIVY]";
    let town = format!("(?:(?:San|Santa|Los|Las|New|Fort) )?{CAPITALISED}");
    // Not the "8GB" or "1TB" after a product's name.
    let inward = "[0-9](?:[ABD-FHJLNP-SUW-Z][ABD-HJLNP-UW-Z]|[GT][AD-HJLNP-UW-Z])";
    let calling = "phone(?: number)?|tel|mobile|cell|my number|(?:call|ring|text|reach) me(?: back)?(?: on| at)?";
    [
        (EMAIL.into(), "[email]"),
        (r"(?-u:\b)[A-Z]{2}[0-9]{2}(?: ?[A-Z0-9]{4}){3,7}(?: ?[0-9]{1,3})?(?-u:\b)".into(), "[number]"),
        (
            r"(?-u:\b)(?:[0-9]{13,18}[0-9X]?|[0-9]{4}(?:[ -][0-9]{4}){3}|[0-9]{3}-[0-9]{2}-[0-9]{4})(?-u:\b)".into(),
            "[number]",
        ),
        (r"(?-u:\b)3[47][0-9]{2}[ -][0-9]{6}[ -][0-9]{5}(?-u:\b)".into(), "[number]"),
        (r"\+[0-9]{1,3}(?:[ .-]?\(?[0-9]{1,4}\)?){2}(?:[ .-]?[0-9]{2,4}){2,3}".into(), "[phone]"),
        (r"(?:\([0-9]{3}\) ?|(?-u:\b)[0-9]{3}[.-])[0-9]{3}[.-][0-9]{4}(?-u:\b)".into(), "[phone]"),
        (r"(?-u:\b)(?:1[3-9][0-9]{9}|0[0-9]{2,4}[ -][0-9]{3,4}[ -]?[0-9]{3,4})(?-u:\b)".into(), "[phone]"),
        (r"(?:\([2-9][0-9]{2}\) ?|(?-u:\b)[2-9][0-9]{2}[ .-])[2-9][0-9]{2}[ .-][0-9]{4}(?-u:\b)".into(), "[phone]"),
        (
            format!(r"(?i)(?-u:\b)(?:{calling}){IS}([0-9]{{2,}}(?: ?[0-9]){{5,}}|[0-9]{{3}}-[0-9]{{4}})(?-u:\b)"),
            "[phone]",
        ),
        (format!(r"(?-u:\b)(?:{unit},? )?{street}(?:\.?,? {unit})?(?-u:\b)"), "[address]"),
        (format!(r"(?-u:\b){town}, (?:{states}) [0-9]{{5}}(?:-[0-9]{{4}})?(?-u:\b)"), "[address]"),
        (format!(r"(?-u:\b)[A-PR-UWYZ][A-HK-Y]?[0-9][0-9A-Z]? {inward}(?-u:\b)"), "[address]"),
        (r"(?-u:\b)[A-Z][0-9][A-Z] [0-9][A-Z][0-9](?-u:\b)".into(), "[address]"),
        (format!(r"(?i)(?-u:\b)(?:my zip|zip code|postcode|postal code){IS}([0-9]{{4,6}})(?-u:\b)"), "[address]"),
        (r"\p{Han}{2,4}[市区县]\p{Han}{1,8}[路街道巷][0-9]+号".into(), "[address]"),
        (
            r"(?-u:\b)[a-z]{2,5}_(?:[A-Za-z]+[0-9]{3,}|[0-9]{3,}|[A-Za-z]*[0-9][A-Za-z]+[0-9])[A-Za-z0-9]*".into(),
            "[id]",
        ),
    ]
    .map(|(form, placeholder): (String, _)| (pattern(&form), placeholder))
    .into()
});

pub static WORD: LazyLock<Regex> =
    LazyLock::new(|| pattern(&format!("(?:[OD]')?[{LETTERS}0-9]+(?:[_-][{LETTERS}0-9]+)*")));

pub static CAPITALISED_RUN: LazyLock<Regex> = LazyLock::new(|| pattern(&format!("{CAPITALISED}(?: {CAPITALISED})+")));

/// A day with its month, as in "Tue Aug 18" or "18 April". Its words are no names, though April may be one elsewhere.
pub static DAY: LazyLock<Regex> = LazyLock::new(|| {
    let weekday = "(?:(?:Mon|Tues?|Wed|Thu|Thurs?|Fri|Sat|Sun),? )?";
    let month = "(?:Jan|Feb|Mar|Apr|April|May|June?|July?|Aug|August|Sept?|Oct|Nov|Dec)";
    let day = "[0-9]{1,2}(?:st|nd|rd|th)?";
    pattern(&format!(r"(?-u:\b){weekday}(?:{month}\.? {day}|{day} {month})(?-u:\b)"))
});

/// A name after a greeting, a title, a role or a sign-off.
pub static INTRODUCED_NAME: LazyLock<Regex> = LazyLock::new(|| {
    let before =
        r"Dear|Hi|Hello|Hey|Mrs?\.?|Ms\.?|Dr\.?|[Nn]ame is|[Nn]ame:|[Nn]amed|[Cc]ustomer|[Pp]atient|[Ee]mployee";
    let relative = "[Mm]y (?:wife|husband|partner|son|daughter|mother|father|mum|mom|dad|sister|brother|friend),?";
    let sign_off = r"(?:[Rr]egards|[Tt]hanks|Sincerely|Best|Cheers),\s+";
    pattern(&format!(r"(?-u:\b)(?:(?:{before}|{relative}) |{sign_off})({CAPITALISED}(?: {CAPITALISED})?)"))
});

pub static CHINESE_NAME: LazyLock<Regex> = LazyLock::new(|| {
    let roles = "我叫|我是|姓名[:：]?|客户|顾客|用户|员工|患者|联系人[:：]?|收件人[:：]?";
    pattern(&format!(
        r"(?:{roles}) ?({SURNAME}\p{{Han}}{{1,2}}?)(?:[^\p{{Han}}]|的|说|要|想|反馈|申请|$)|({SURNAME}(?:先生|女士|小姐))"
    ))
});

/// Keys of records whose values name people.
pub static PERSONAL_KEY: LazyLock<Regex> = LazyLock::new(|| {
    let people = "customer|client|patient|employee|contact|user|requester|candidate|student|owner|manager|holder";
    pattern(&format!("^(?:(?:first|last|full|given|family|sur)[ _-]?name|(?:{people})(?:[ _-]?name)?|姓名|联系人)$"))
});

/// Words that often stand capitalised where a name could.
pub static NOT_NAMES: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    "a about account after all also always am an and any are as ask at be before best but by call can care check could \
     customer dear did do does dr each email everyone experience for friday from has have he hello her hey hi his how i \
     id if in is it its let madam manager monday mr mrs ms my name never no not number of on or order our plan please \
     portal request sales saturday send service she should sir so success sunday support team tell thank thanks that the \
     their then there these they this thursday to tuesday use was we wednesday what when where which who why with would \
     write you your january february march july september october november december united states"
        .split_whitespace()
        .collect()
});
