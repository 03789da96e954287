//! Line and bar charts as SVG. Widths are percentages, so that a chart fits any screen and its text keeps its size.

use gerbang_core::query::{Chart, ChartKind, Format, Locale, Table};
use maud::{Html, html};

use crate::shells::console::visitor::Guest;

const LINE_HEIGHT: f64 = 190.0;
const BAR: f64 = 12.0;
const BAR_LABEL: f64 = 22.0;
const MAX_LABEL_CHARS: usize = 26;
/// Labels along a line's axis. A phone shows every other one.
const MAX_DATES: usize = 6;
const MAX_DOTS: usize = 31;

/// Round values that take in zero and all the figures.
struct Scale {
    low: f64,
    high: f64,
    step: f64,
}

impl Scale {
    fn over(figures: impl Iterator<Item = f64>) -> Self {
        let (low, high) =
            figures.fold((0.0, 0.0), |(low, high): (f64, f64), figure| (low.min(figure), high.max(figure)));
        let rough = if high > low { (high - low) / 4.0 } else { 1.0 };
        let power = 10f64.powf(rough.log10().floor());
        let step = [1.0, 2.0, 5.0].into_iter().find(|step| step * power >= rough).unwrap_or(10.0) * power;
        let low = (low / step).floor() * step;
        Self { low, high: ((high / step).ceil() * step).max(low + step), step }
    }

    /// From 0 to 1.
    fn place(&self, figure: f64) -> f64 {
        (figure - self.low) / (self.high - self.low)
    }

    fn ticks(&self) -> impl Iterator<Item = f64> {
        (0..=((self.high - self.low) / self.step).round() as u8).map(|nth| self.low + self.step * f64::from(nth))
    }
}

struct Drawing<'a> {
    guest: &'a Guest,
    locale: Locale<'a>,
    format: Format,
    scale: Scale,
    /// Each row's label, and its figure in each series.
    rows: Vec<(String, Vec<Option<f64>>)>,
}

fn percent(share: f64) -> String {
    format!("{:.2}%", share * 100.0)
}

pub(in crate::shells::console) fn chart(guest: &Guest, locale: Locale, chart: &Chart, table: &Table) -> Html {
    let format = |column: usize| table.formats.get(column).copied().unwrap_or(Format::Text);
    let row = |row: &Vec<serde_json::Value>| {
        let label = Some(locale.written(row.get(chart.x).unwrap_or_default(), format(chart.x)))
            .filter(|label| !label.is_empty());
        (
            label.unwrap_or_else(|| locale.pack.word("none")),
            chart.y.iter().map(|column| row.get(*column)?.as_f64()).collect(),
        )
    };
    let rows: Vec<(_, Vec<_>)> = table.rows.iter().map(row).collect();
    let scale = Scale::over(rows.iter().flat_map(|(_, figures)| figures).flatten().copied());
    let drawing = Drawing {
        guest,
        locale,
        format: chart.y.first().map_or(Format::Number, |column| format(*column)),
        scale,
        rows,
    };
    html! {
        figure.chart role="img" aria-label=(chart.title) {
            @if chart.y.len() > 1 {
                div.legend { @for (series, column) in chart.y.iter().enumerate().take(2) { span { span.swatch.{ "s" (series) } {} (table.columns.get(*column).map_or("", String::as_str)) } } }
            }
            @match chart.kind { ChartKind::Line => (drawing.line()), ChartKind::Bar => (drawing.bars()) }
        }
    }
}

impl Drawing<'_> {
    /// "250M", "250 jt".
    fn tick(&self, value: f64) -> String {
        let units = [(1e12, "trillion"), (1e9, "billion"), (1e6, "million"), (1e3, "thousand")];
        match units.into_iter().find(|(size, _)| value.abs() >= *size) {
            Some((size, name)) => self.guest.say(name, self.locale.number(value / size)),
            None if self.format == Format::Percent => self.locale.figure(value, self.format),
            None => self.locale.number(value),
        }
    }

    fn values(&self, figures: &[Option<f64>]) -> String {
        figures
            .iter()
            .filter(|figure| figure.is_some() || figures.len() <= 2)
            .map(|figure| figure.map_or("–".to_owned(), |figure| self.locale.figure(figure, self.format)))
            .collect::<Vec<_>>()
            .join(" · ")
    }

    fn line(&self) -> Html {
        let count = self.rows.len();
        let x = |nth: usize| (nth as f64 + 0.5) / count as f64;
        let y = |figure: f64| (LINE_HEIGHT * (1.0 - self.scale.place(figure))).round();
        let of = |series: usize, nth: usize| self.rows.get(nth).and_then(|(_, figures)| *figures.get(series)?);
        let figure = |nth: usize| of(0, nth).or(of(1, nth));
        let [first, second, low, mut high] = [0, 1, 2, 3].map(|series| {
            (0..count)
                .filter_map(|nth| Some(format!("{:.2},{}", x(nth) * 100.0, y(of(series, nth)?))))
                .collect::<Vec<_>>()
        });
        // A forecast goes on from the last actual figure.
        let from: Vec<_> = first.last().filter(|_| !low.is_empty()).cloned().into_iter().collect();
        high.reverse();
        let (second, band) = ([&from[..], &second].concat().join(" "), [from, low, high].concat().join(" "));
        let (end, every) =
            ((0..count).rfind(|nth| of(0, *nth).is_some()).unwrap_or(0), count.div_ceil(MAX_DATES).max(1));
        let points = first.join(" ");
        // "December 2026" is "Dec 2026" along an axis.
        let short = |label: &str| {
            label
                .split(' ')
                .map(|word| {
                    if word.chars().all(char::is_alphabetic) { word.chars().take(3).collect() } else { word.to_owned() }
                })
                .collect::<Vec<_>>()
                .join(" ")
        };
        html! {
            svg.lines height=(LINE_HEIGHT) {
                @for tick in self.scale.ticks() {
                    line.grid x1="0" x2="100%" y1=(y(tick)) y2=(y(tick)) {}
                    text.axis x="-8" y=(y(tick) + 4.0) text-anchor="end" { (self.tick(tick)) }
                }
                svg viewBox={ "0 0 100 " (LINE_HEIGHT) } preserveAspectRatio="none" {
                    polygon.area points={ (x(0) * 100.0) "," (y(0.0)) " " (points) " " (x(end) * 100.0) "," (y(0.0)) } {}
                    polyline.curve points=(points) {}
                    @if !band.is_empty() { polygon.area.s1 points=(band) {} }
                    @if !second.is_empty() { polyline.curve.s1 points=(second) {} }
                }
                @for (nth, (label, figures)) in self.rows.iter().enumerate() {
                    @if nth % every == 0 { text.axis.minor[nth / every % 2 == 1] x=(percent(x(nth))) y=(LINE_HEIGHT + 20.0) text-anchor="middle" { (short(label)) } }
                    g.point {
                        rect x=(percent(nth as f64 / count as f64)) width=(percent(1.0 / count as f64)) height=(LINE_HEIGHT) {}
                        line.guide x1=(percent(x(nth))) x2=(percent(x(nth))) y2=(LINE_HEIGHT) {}
                        @if let Some(figure) = figure(nth) { circle.dense[count > MAX_DOTS] cx=(percent(x(nth))) cy=(y(figure)) r="3.5" {} }
                        text.tip x=(percent(x(nth))) y="-12" text-anchor=(["start", "middle", "end"][nth * 3 / count]) { (label) ": " (self.values(figures)) }
                    }
                }
            }
        }
    }

    fn bars(&self) -> Html {
        let series = self.rows.first().map_or(1, |(_, figures)| figures.len()) as f64;
        let pitch = BAR_LABEL + series * (BAR + 2.0) + 6.0;
        let (height, zero) = (pitch * self.rows.len() as f64, self.scale.place(0.0));
        let short = |label: &str| {
            if label.chars().count() > MAX_LABEL_CHARS {
                label.chars().take(MAX_LABEL_CHARS - 1).chain(['…']).collect()
            } else {
                label.to_owned()
            }
        };
        html! {
            svg.bars height=(height + 24.0) {
                @for tick in self.scale.ticks() {
                    @let (at, anchor) = (self.scale.place(tick), ["start", "middle", "end"]);
                    line.grid x1=(percent(at)) x2=(percent(at)) y2=(height) {}
                    text.axis x=(percent(at)) y=(height + 18.0) text-anchor=(anchor[usize::from(at > 0.01) + usize::from(at > 0.99)]) { (self.tick(tick)) }
                }
                @for (nth, (label, figures)) in self.rows.iter().enumerate() {
                    @let top = pitch * nth as f64;
                    g.point {
                        title { (label) ": " (self.values(figures)) }
                        rect y=(top) width="100%" height=(pitch) {}
                        text.label y=(top + 16.0) { (short(label)) }
                        text.tip x="100%" y=(top + 16.0) text-anchor="end" { (self.values(figures)) }
                        @for (series, at) in figures.iter().enumerate().filter_map(|(series, figure)| Some((series, self.scale.place((*figure)?)))) {
                            rect.bar.{ "s" (series) } x=(percent(at.min(zero))) y=(top + BAR_LABEL + series as f64 * (BAR + 2.0)) width=(percent((at - zero).abs())) height=(BAR) rx="3" {}
                        }
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Scale;

    #[test]
    fn an_axis_has_round_ticks_and_takes_in_zero_and_every_figure() {
        for (figures, ticks) in [
            (&[120.0, 370.0][..], &[0.0, 100.0, 200.0, 300.0, 400.0][..]),
            (&[-3.0, 4.0], &[-4.0, -2.0, 0.0, 2.0, 4.0]),
            (&[0.0], &[0.0, 1.0]),
        ] {
            assert_eq!(Scale::over(figures.iter().copied()).ticks().collect::<Vec<_>>(), ticks);
        }
    }
}
