//! The time zone of a user who has none in Odoo.

use gerbang_core::query::erp::ErpError;
use jiff::tz::TimeZone;
use serde_json::{Value as Json, json};

use super::{Call, Credential, Odoo};
use crate::trace::Recorder;

/// Each country's code with its zone in the IANA database. Of several, it is the one where most people live.
const COUNTRY_ZONES: &str = include_str!("country_zones.txt");

impl Odoo {
    /// That of the company's contact, of its working hours, of the site's settings or of its country, in this order.
    pub(super) async fn company_zone(
        &self,
        credential: &Credential,
        company: i64,
        site_zone: Option<&TimeZone>,
        recorder: &Recorder,
    ) -> Result<TimeZone, ErpError> {
        // Working hours come with an app that may not be installed.
        let read = async |model: &str, id: Option<i64>, field: &str| {
            let call = Call::new(model, "read").on(id.into_iter().collect()).named("fields", json!([field]));
            match self.call(credential, recorder, call).await {
                Err(ErpError::Forbidden | ErpError::Missing(_) | ErpError::Rejected(_)) => Ok(Json::Null),
                rows => rows.map(|rows| rows[0][field].clone()),
            }
        };
        let own = async |field: &str| read("res.company", Some(company), field).await;
        let linked = async |link: &str, model: &str, field: &str| {
            Ok::<_, ErpError>(read(model, own(link).await?[0].as_i64(), field).await?.as_str().map(str::to_owned))
        };
        let zone = |name: String| TimeZone::get(&name).ok();
        if let Some(zone) = linked("partner_id", "res.partner", "tz").await?.and_then(zone) {
            return Ok(zone);
        }
        let of_hours = match linked("resource_calendar_id", "resource.calendar", "tz").await? {
            // From Odoo 20 it is on the company itself.
            None => own("tz").await?.as_str().map(str::to_owned),
            name => name,
        };
        // UTC is what Odoo gives working hours that nobody has looked at.
        if let Some(zone) = of_hours.filter(|name| name != "UTC").and_then(zone).or(site_zone.cloned()) {
            return Ok(zone);
        }
        let country = linked("country_id", "res.country", "code").await?;
        Ok(country.and_then(|code| of_country(&code)).unwrap_or(TimeZone::UTC))
    }
}

fn of_country(code: &str) -> Option<TimeZone> {
    let name = COUNTRY_ZONES.split_whitespace().find_map(|entry| entry.strip_prefix(code)?.strip_prefix(':'))?;
    TimeZone::get(name).ok()
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_listed_country_has_a_zone_that_exists() {
        for entry in super::COUNTRY_ZONES.split_whitespace() {
            assert_eq!(super::of_country(&entry[..2]).unwrap().iana_name(), Some(&entry[3..]));
        }
    }
}
