//! Several companies: each by itself, or converted to one currency.

use futures_util::future::try_join_all;
use jiff::civil::Date;

use super::Job;
use super::source::Source;
use crate::query::erp::Search;
use crate::query::result::Rate;
use crate::query::{Cell, Companies, Company, Condition, Currency, Grouping, Part, Period, Problem, Query};
use crate::query::{Record, Test, Value};

const CURRENCIES: &str = "res.currency";
const RATES: &str = "res.currency.rate";

pub(super) struct Conversion {
    pub currency: Currency,
    pub rates: Vec<Rate>,
}

/// Companies that one call reads.
pub(super) struct Batch<'a> {
    pub companies: Companies<'a>,
    /// What turns its amounts into the Query's currency.
    pub factor: f64,
}

impl Query {
    /// A breakdown by company is of all of them, unless one is named.
    pub(crate) fn company_read(&self) -> Option<&str> {
        self.company.as_deref().or(self.by.contains(&Grouping::Company).then_some(Self::ALL_COMPANIES))
    }
}

impl Company {
    pub(super) fn cell(&self) -> Cell {
        Cell::Record(Record { id: self.id, name: self.name.clone() })
    }
}

impl<'a> Job<'a> {
    /// Whether amounts of these companies would be in more than one currency.
    pub(super) fn mixes_currencies(&self, companies: Companies) -> bool {
        self.conversion.is_none() && !companies.have_one_currency(self.runner.asker)
    }

    /// Odoo's reports convert to the currency of the first company that they are asked about, each version in its own
    /// way. So amounts in different currencies are never fetched together.
    pub(super) fn batches(&self, companies: Companies<'a>, by_company: bool, money: bool) -> Vec<Batch<'a>> {
        let (asker, each) = (self.runner.asker, companies.each(self.runner.asker));
        let batches = match by_company || money && !companies.have_one_currency(asker) {
            true => each.into_iter().map(Companies::Alone).collect(),
            false => vec![companies],
        };
        let rates = self.conversion.map_or(&[][..], |conversion| &conversion.rates);
        let batch = |companies: Companies<'a>| {
            let rate = rates.iter().find(|rate| rate.from == companies.first(asker).currency.code);
            Batch { companies, factor: rate.map_or(1.0, |rate| rate.factor) }
        };
        batches.into_iter().map(batch).collect()
    }

    /// The rates for `convert_to`, from the currency of each company that the Query reads.
    pub(super) async fn find_rates(&self) -> Result<Option<Conversion>, Problem> {
        let Some(code) = self.query.convert_to.as_deref().map(str::to_uppercase) else { return Ok(None) };
        let (asker, today) = (self.runner.asker, self.runner.today);
        let day = self.dates(self.query.when.as_ref())?.to.map_or(today, |to| to.min(today));
        let mut companies = self.companies.each(asker);
        for part in self.query.clone().parts() {
            if let Part::Company(name) = part {
                companies.extend(asker.companies_named(Some(name))?.each(asker));
            }
        }
        let mut codes: indexmap::IndexSet<_> = companies.iter().map(|company| &company.currency.code).collect();
        codes.shift_remove(&code);
        let rate = async |from: &String| {
            let ((own, own_day), (other, other_day)) =
                futures_util::try_join!(self.rate(from, day), self.rate(&code, day))?;
            Ok::<_, Problem>(Rate {
                from: from.clone(),
                factor: other / own,
                day: own_day.max(other_day).unwrap_or(day),
            })
        };
        let (currency, rates) =
            futures_util::try_join!(self.currency(&code), try_join_all(codes.into_iter().map(rate)))?;
        Ok(Some(Conversion { currency, rates }))
    }

    /// The latest rate on that day, with its own day. Odoo would take a missing rate for 1.
    async fn rate(&self, code: &str, day: Date) -> Result<(f64, Option<Date>), Problem> {
        let conditions = [
            Condition::equals("currency", vec![Value::Text(code.to_owned())]),
            Condition::Field("rate_date".to_owned(), Test::During(Period::days(None, Some(day)))),
        ];
        match self.latest(RATES, &conditions, &["rate_date", "exchange_rate"]).await?.as_deref() {
            Some([day, Cell::Number(rate)]) if *rate > 0.0 => Ok((*rate, day.day())),
            _ if code == self.company().currency.code => Ok((1.0, None)),
            _ => Err(Problem::NoRate(code.to_owned())),
        }
    }

    async fn currency(&self, code: &str) -> Result<Currency, Problem> {
        if let Some(company) = self.runner.asker.companies().find(|company| company.currency.code == code) {
            return Ok(company.currency.clone());
        }
        let named = [Condition::equals("name", vec![Value::Text(code.to_owned())])];
        match self.latest(CURRENCIES, &named, &["name", "decimals"]).await?.as_deref() {
            Some([_, Cell::Number(decimals)]) => {
                let (code, symbol, decimals) = (code.to_owned(), code.to_owned(), decimals.min(6.0) as u8);
                Ok(Currency { code, symbol, symbol_first: true, decimals, scale: self.company().currency.scale })
            }
            _ => Err(Problem::NoRate(code.to_owned())),
        }
    }

    /// The row with the greatest first field.
    async fn latest(
        &self,
        table: &str,
        conditions: &[Condition],
        fields: &[&str],
    ) -> Result<Option<Vec<Cell>>, Problem> {
        let source: Source = self.runner.open(self.knowledge().table(table)?, table).await?;
        let source = source.across(Companies::Alone(self.company()));
        let paths = try_join_all(fields.iter().map(|field| source.path(field))).await?;
        let (rows, order) =
            (source.rows(source.domain(conditions).await?, true), paths.first().map(|path| (path.dotted(), true)));
        let search = Search { rows, columns: paths.into_iter().map(|path| path.end).collect(), order, limit: 1 };
        Ok(self.runner.erp.search(&search).await?.pop())
    }
}
