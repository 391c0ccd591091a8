//! Reads premises as `All A are B. Some B are not C.`, a puzzle to a line.

use puzzlewright_solver::{ReadError, content_lines};

use super::logic::{ALL, NO, NOTHING, Premises, SOME, SOME_NOT, World};
use super::{Cast, MAX_KINDS, Sentence, Syllogism};

const LONGEST_NAME: usize = 40;

pub fn read(text: &str) -> Vec<Result<Syllogism, ReadError>> {
    // In a table the premises are the first column, under a heading.
    let firsts = content_lines(text)
        .map(|(number, line)| (number, line.split(',').next().unwrap_or(line), line));
    let rows = firsts
        .enumerate()
        .filter(|(at, (_, first, line))| *at > 0 || first == line || first.contains(' '));
    rows.map(|(_, (number, first, _))| puzzle(first).map_err(|cause| ReadError::new(number, cause)))
        .collect()
}

/// It asks about the two ends of the chain, whichever way round something follows.
fn puzzle(line: &str) -> Result<Syllogism, String> {
    let (mut names, mut premises) = (Vec::<String>::new(), Premises::new());
    for sentence in line.split('.').map(str::trim).filter(|it| !it.is_empty()) {
        let unreadable = || {
            format!(
                "`{sentence}` is not `All A are B`, `No A are B`, `Some A are B` or `Some A are not B`"
            )
        };
        let (quantifier, rest) = sentence.split_once(' ').ok_or_else(unreadable)?;
        let (subject, predicate) = rest.split_once(" are ").ok_or_else(unreadable)?;
        let (form, predicate) =
            match (quantifier.to_lowercase().as_str(), predicate.strip_prefix("not ")) {
                ("all", None) => (ALL, predicate),
                ("no", None) => (NO, predicate),
                ("some", None) => (SOME, predicate),
                ("some", Some(denied)) => (SOME_NOT, denied),
                _ => return Err(unreadable()),
            };
        let [subject, predicate] = [subject, predicate].map(str::trim).map(|name| {
            names.extend((!names.iter().any(|it| it == name)).then(|| name.into()));
            names.iter().take_while(|it| *it != name).count() as u8
        });
        if subject == predicate {
            return Err(format!("`{sentence}` needs two different kinds"));
        } else if names.len() > MAX_KINDS
            || premises.try_push(Sentence::new(form, subject, predicate)).is_some()
        {
            return Err(format!("there may be at most {MAX_KINDS} kinds and 16 premises"));
        } else if names.iter().any(|name| name.chars().count() > LONGEST_NAME) {
            return Err(format!("a kind's name may have at most {LONGEST_NAME} letters"));
        }
    }
    let kinds = 0..names.len() as u8;
    let is_end =
        |&kind: &u8| premises.iter().filter(|it| it.case().any(|it| it.0 == kind)).count() == 1;
    let first = kinds.clone().find(is_end).unwrap_or(0);
    let others = kinds.filter(|&kind| kind != first);
    let last = others.clone().rfind(is_end).or(others.max()).ok_or("there are no premises")?;
    let world = World::new(&premises);
    let strength = |pair: &(u8, u8)| {
        [0, 0, 1, 1, 2][world.strongest(*pair).trailing_zeros().min(NOTHING.into()) as usize]
    };
    let questions =
        [(first, last), (last, first)].into_iter().min_by_key(strength).into_iter().collect();
    Ok(Syllogism { cast: Cast::Named(names), premises, questions })
}
