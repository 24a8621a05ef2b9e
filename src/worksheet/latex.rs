//! A worksheet as a LaTeX document.

use std::fmt::Write;

use super::{Block, Table, Worksheet};

/// About how many letters of a table fit across the page.
const ACROSS: usize = 94;

pub(super) fn escaped(text: &str) -> String {
    let mut plain = String::new();
    for letter in text.chars() {
        match letter {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => plain.extend(['\\', letter]),
            // These join into dashes and quotes, or are taken for the option of a command before them.
            '[' | ']' => plain.extend(['{', letter, '}']),
            '-' | '<' | '>' | '!' | '?' => plain.extend([letter, '{', '}']),
            ',' if plain.ends_with(',') => plain += "{},",
            '\\' => plain += r"\textbackslash{}",
            '^' => plain += r"\textasciicircum{}",
            '~' => plain += r"\textasciitilde{}",
            '`' => plain += r"\textasciigrave{}",
            '\'' => plain += r"\textquotesingle{}",
            '"' => plain += r"\textquotedbl{}",
            '’' => plain += r"\textquoteright{}",
            '“' => plain += r"\textquotedblleft{}",
            '”' => plain += r"\textquotedblright{}",
            '→' => plain += r"$\rightarrow$",
            '×' => plain += r"$\times$",
            '∞' => plain += r"$\infty$",
            _ => plain.push(if letter.is_control() { ' ' } else { letter }),
        }
    }
    plain
}

/// Some of a table's columns. A table that is too wide is set in several parts, each with the first two columns.
fn part(table: &Table, columns: &[usize], widths: &[String]) -> String {
    // With fixed widths, one run of LaTeX is enough.
    let layout: Vec<_> =
        widths.iter().map(|width| format!(">{{\\raggedright\\arraybackslash}}p{{{width}}}|")).collect();
    let layout = format!("|{}", layout.concat());
    let line = |cell: &dyn Fn(usize) -> String| {
        columns.iter().map(|&it| cell(it)).collect::<Vec<_>>().join(" & ") + " \\\\ \\hline\n"
    };
    let mut text = format!("\\begin{{longtable}}[l]{{{layout}}}\n\\hline\n");
    text += &line(&|column| format!("\\textbf{{{}}}", escaped(&table.heads[column])));
    text += "\\endhead\n";
    for (row, cells) in table.rows.iter().enumerate() {
        text += &line(&|column| {
            let cell = escaped(&cells[column]);
            if table.is_final(row, column) { format!("\\textbf{{{cell}}}") } else { cell }
        });
    }
    text + "\\end{longtable}"
}

fn table(table: &Table) -> String {
    if table.finals.is_empty() {
        let is_blank = table.rows.last().is_some_and(|row| row[2].is_empty());
        let set = part(table, &[0, 1, 2], &["2.6em".into(), "0.22\\linewidth".into(), "0.62\\linewidth".into()]);
        return format!("{{\\renewcommand{{\\arraystretch}}{{{}}}\n{set}}}", if is_blank { "1.5" } else { "1.2" });
    }
    let letters = |text: &String| text.chars().map(|letter| if letter > '\u{2e80}' { 2 } else { 1 }).sum::<usize>();
    let width =
        |column: usize| 3 + table.rows.iter().chain([&table.heads]).map(|row| letters(&row[column])).max().unwrap_or(0);
    let mut parts = vec![vec![0, 1]];
    for column in 2..table.heads.len() {
        match parts.last_mut() {
            Some(last)
                if last.len() == 2 || last.iter().chain([&column]).map(|&it| width(it)).sum::<usize>() <= ACROSS =>
            {
                last.push(column);
            }
            _ => parts.push(vec![0, 1, column]),
        }
    }
    let widths =
        |columns: &[usize]| columns.iter().map(|&it| format!("{}ex", (width(it) - 2) * 5 / 4 + 1)).collect::<Vec<_>>();
    let parts = parts.iter().map(|columns| part(table, columns, &widths(columns)));
    format!("{{\\small\\renewcommand{{\\arraystretch}}{{1.2}}\n{}}}", parts.collect::<Vec<_>>().join("\n"))
}

impl Worksheet<'_> {
    pub(super) fn latex(&self) -> String {
        let mut body = String::new();
        for block in &self.blocks {
            let written = match block {
                Block::Title { text } => {
                    format!("{}\\section*{{{}}}", if body.is_empty() { "" } else { "\\newpage\n" }, escaped(text))
                }
                Block::Paragraph { text } => escaped(text),
                Block::List { items } => {
                    let items: Vec<_> = items.iter().map(|item| format!("\\item {}\n", escaped(item))).collect();
                    format!("\\begin{{itemize}}\\itemsep0pt\\parskip1pt\n{}\\end{{itemize}}", items.concat())
                }
                Block::Figure => self.tikz(),
                Block::Table(rows) => table(rows),
                Block::Field { label, value } if value.is_empty() => {
                    format!("\\medskip\\textbf{{{label}:}} \\hrulefill")
                }
                Block::Field { label, value } => format!("\\textbf{{{label}:}} {}", escaped(value)),
            };
            _ = write!(body, "{written}\n\n");
        }
        let (program, fonts) = match body.chars().max().unwrap_or_default() {
            ..='\u{17f}' => ("pdflatex", "\\usepackage[T1]{fontenc}\n\\usepackage{lmodern}"),
            '\u{2e80}'.. => ("xelatex", "\\usepackage[scheme=plain]{ctex}"),
            _ => (
                "xelatex",
                "\\usepackage{fontspec}\n% If letters are missing, name a font that has them: \\setmainfont{DejaVu Serif}",
            ),
        };
        format!(
            "% !TeX program = {program}\n\\documentclass[10pt]{{article}}\n{fonts}\n\\usepackage[margin=1.6cm]{{geometry}}\n\
             \\usepackage{{array,longtable,tikz}}\n\\usetikzlibrary{{arrows.meta}}\n\\setlength{{\\parindent}}{{0pt}}\n\\setlength{{\\parskip}}{{6pt}}\n\
             \\pagestyle{{empty}}\n\\raggedright\n\\begin{{document}}\n\n{body}\\end{{document}}\n"
        )
    }
}
