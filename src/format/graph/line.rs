//! One line of a graph's text, cut into its parts.

use crate::diagnostic::{Code, Diagnostic};
use crate::format::text::Span;

#[derive(Clone, Copy)]
pub(super) struct Arrow {
    pub is_one_way: bool,
}

/// The longest of each kind comes first. Dashes are what word processors make of `--`.
const ONE_WAY: [&str; 6] = ["-->", "->", "→", "⟶", "–>", "—>"];
const BOTH_WAYS: [&str; 7] = ["<->", "↔", "---", "--", "–", "—", "- "];

/// The name and the value of a `name: value` line. The name may be Chinese, so that it is told what the settings
/// are; arrows and dashes begin with the byte E2, and end it.
pub(super) fn setting(line: Span<'_>) -> Option<(Span<'_>, Span<'_>)> {
    let length = line
        .text
        .bytes()
        .take_while(|&byte| byte.is_ascii_alphabetic() || byte > 0xe2 || (0x80..0xc0).contains(&byte))
        .count();
    let rest = line.from(length).trim();
    (length > 0 && rest.text.starts_with(':')).then(|| (line.slice(0, length), rest.from(1).trim()))
}

/// What is left of a line.
pub(super) struct Scanner<'a>(pub Span<'a>);

impl<'a> Scanner<'a> {
    #[inline(never)]
    fn take(&mut self, length: usize) -> Span<'a> {
        let taken = self.0.slice(0, length);
        self.0 = self.0.from(length).trim();
        taken.trim()
    }

    fn arrow(&mut self) -> Option<Arrow> {
        let (index, length) = arrow_at(self.0.text.as_bytes())?;
        self.take(length);
        Some(Arrow { is_one_way: index < ONE_WAY.len() })
    }

    /// Returns whether anything follows them.
    #[inline(never)]
    pub fn skip_separators(&mut self) -> bool {
        self.take(self.0.text.bytes().take_while(|byte| b" \t,;".contains(byte)).count());
        !self.0.text.is_empty()
    }

    pub fn name(&mut self) -> Option<Span<'a>> {
        self.field(b" \t,;:=")
    }

    /// Up to one of `ends` or an arrow or, if it is in quotes, to the quote before one of those.
    #[inline(never)]
    fn field(&mut self, ends: &[u8]) -> Option<Span<'a>> {
        let bytes = self.0.text.as_bytes();
        let ends_at =
            |at: usize| bytes.get(at).is_none_or(|byte| ends.contains(byte) || arrow_at(&bytes[at..]).is_some());
        let spaces_from = |at: usize| {
            if ends.contains(&b' ') { 0 } else { bytes.iter().skip(at).take_while(|&&it| it == b' ').count() }
        };
        let field = match bytes.first() {
            Some(&quote @ (b'"' | b'\'')) => {
                let closes = |&at: &usize| bytes[at] == quote && ends_at(at + 1 + spaces_from(at + 1));
                let end = (1..bytes.len()).find(closes)?;
                self.take(end + 1).slice(1, end).trim()
            }
            _ => self.take((0..=bytes.len()).find(|&at| ends_at(at))?),
        };
        (!field.text.is_empty()).then_some(field)
    }

    /// The number after a mark, as in `=5`.
    pub fn value_after(&mut self, mark: char) -> Option<Span<'a>> {
        self.0.text.starts_with(mark).then(|| self.take(1))?;
        self.name()
    }
}

pub(super) fn is_arrow(word: Span) -> bool {
    word.text == "-" || arrow_at(word.text.as_bytes()).is_some_and(|(_, length)| length == word.text.len())
}

/// Which arrow a text begins with, and its length.
#[inline(never)]
fn arrow_at(text: &[u8]) -> Option<(usize, usize)> {
    let mut arrows = ONE_WAY.iter().chain(&BOTH_WAYS).enumerate();
    arrows.find(|(_, arrow)| text.starts_with(arrow.as_bytes())).map(|(index, arrow)| (index, arrow.len()))
}

pub(super) struct EdgeLine<'a> {
    pub from: Span<'a>,
    pub to: Span<'a>,
    pub weight: Option<Span<'a>>,
    pub arrow: Option<Arrow>,
    /// As in a CSV file whose fields are parted by semicolons.
    pub has_decimal_comma: bool,
}

impl<'a> EdgeLine<'a> {
    /// `A -> B 3`, `A B 3`, a row of a table, or a tuple from a program's list.
    pub fn read(line: Span<'a>) -> Result<Self, Diagnostic> {
        /// No edge is so long, and a row of a huge maze should not be searched for arrows.
        const LONGEST: usize = 1000;
        let inner = line.slice(0, line.text.trim_end_matches([',', ';']).len()).trim();
        let is_tuple = inner.text.starts_with(['(', '[']) && inner.text.ends_with([')', ']']);
        let inner = if is_tuple { inner.slice(1, inner.text.len() - 1).trim() } else { inner };
        let edge = (line.text.len() < LONGEST).then(|| Self::with_arrow(inner).or_else(|| Self::bare(inner)));
        edge.flatten().ok_or_else(|| line.error(Code::BadEdge, &[&line.text]))
    }

    fn with_arrow(line: Span<'a>) -> Option<Self> {
        let mut scanner = Scanner(line);
        let (first, arrow) = (scanner.name()?, scanner.arrow());
        // In `A-B 3` the hyphen is the arrow, since no second name follows.
        let hyphen =
            first.text.find('-').filter(|&at| at > 0 && at + 1 < first.text.len() && !first.from(at + 1).has('-'));
        let is_last = scanner
            .0
            .text
            .trim_start_matches([':', '=', ' '])
            .bytes()
            .all(|byte| byte.is_ascii_digit() || byte == b'.');
        let (from, to) = match (arrow, hyphen) {
            (Some(_), _) => (first, scanner.name()?),
            (None, Some(at)) if is_last => (first.slice(0, at), first.from(at + 1)),
            _ => return None,
        };
        let arrow = arrow.or(Some(Arrow { is_one_way: false }));
        scanner.take(scanner.0.text.bytes().take_while(|byte| b":=,".contains(byte)).count());
        let weight = Some(scanner.0).filter(|weight| !weight.text.is_empty());
        (scanner.0.words().count() < 2).then_some(Self { from, to, weight, arrow, has_decimal_comma: false })
    }

    fn bare(line: Span<'a>) -> Option<Self> {
        let separator = [b'\t', b';', b','].into_iter().find(|&it| line.has(it.into())).unwrap_or(b' ');
        let (mut scanner, mut fields) = (Scanner(line), [None; 3]);
        for field in &mut fields {
            *field = scanner.field(&[separator]);
            scanner.take(usize::from(scanner.0.text.starts_with(char::from(separator))));
        }
        let [from, to, weight] = fields;
        let edge = Self { from: from?, to: to?, weight, arrow: None, has_decimal_comma: separator == b';' };
        scanner.0.text.is_empty().then_some(edge)
    }
}
