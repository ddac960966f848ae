//! Finding a time zone by what people call it.

use jiff::civil::date;
use jiff::tz::TimeZone;

/// The zones that most people mean, with their abbreviations. Where two share one, the likelier comes first.
const WELL_KNOWN: [(&str, &str); 36] = [
    ("America/New_York", "ET EST EDT EASTERN"),
    ("America/Chicago", "CT CST CDT CENTRAL"),
    ("America/Denver", "MT MST MDT MOUNTAIN"),
    ("America/Phoenix", "MST"),
    ("America/Los_Angeles", "PT PST PDT PACIFIC"),
    ("America/Anchorage", "AKST AKDT"),
    ("Pacific/Honolulu", "HST"),
    ("America/Halifax", "AST ADT"),
    ("America/St_Johns", "NST NDT"),
    ("America/Sao_Paulo", "BRT"),
    ("America/Argentina/Buenos_Aires", "ART"),
    ("Europe/London", "GMT BST"),
    ("Europe/Lisbon", "WET WEST"),
    ("Europe/Berlin", "CET CEST"),
    ("Europe/Athens", "EET EEST"),
    ("Europe/Moscow", "MSK"),
    ("Africa/Lagos", "WAT"),
    ("Africa/Johannesburg", "SAST"),
    ("Africa/Nairobi", "EAT"),
    ("Asia/Dubai", "GST"),
    ("Asia/Karachi", "PKT"),
    ("Asia/Kolkata", "IST"),
    ("Asia/Dhaka", ""),
    ("Asia/Bangkok", "ICT"),
    ("Asia/Jakarta", "WIB"),
    ("Asia/Shanghai", "CST"),
    ("Asia/Singapore", "SGT"),
    ("Asia/Hong_Kong", "HKT"),
    ("Asia/Manila", "PHT"),
    ("Asia/Tokyo", "JST 日本 東京 日本時間"),
    ("Asia/Seoul", "KST"),
    ("Australia/Perth", "AWST"),
    ("Australia/Adelaide", "ACST ACDT"),
    ("Australia/Sydney", "AET AEST AEDT"),
    ("Australia/Brisbane", "AEST"),
    ("Pacific/Auckland", "NZT NZST NZDT"),
];

/// The year by whose winter and summer a zone is found from its offset.
const YEAR: i16 = 2026;

/// The zones that an abbreviation such as `PST` or an offset such as `UTC+9` may mean, the likeliest first.
pub fn likely_zones(typed: &str) -> Vec<String> {
    let typed = rules::names::key(typed).to_uppercase();
    let Some(seconds) = offset_in(&typed) else {
        let named = WELL_KNOWN.iter().filter(|(_, names)| !typed.is_empty() && names.split(' ').any(|it| it == typed));
        return named.map(|(zone, _)| (*zone).to_owned()).collect();
    };
    let mut zones: Vec<String> = WELL_KNOWN.iter().map(|(zone, _)| (*zone).to_owned()).collect();
    zones.extend(city_zones().filter(|zone| WELL_KNOWN.iter().all(|(known, _)| known != zone)));
    zones.retain(|zone| offsets_of(zone).contains(&Some(seconds)));
    zones
}

/// Whether a zone of the database is not what its name suggests. `EST` and `MST` have no summer time, and `Etc/GMT+9`
/// is nine hours behind.
pub fn is_misleading_zone(typed: &str) -> bool {
    let typed = rules::names::key(typed).to_uppercase();
    typed == "EST" || typed == "MST" || (typed.starts_with("ETC/") && offset_in(&typed).is_some_and(|it| it != 0))
}

/// Every zone that is named after a place.
pub fn city_zones() -> impl Iterator<Item = String> {
    let zones = jiff::tz::db().available().map(|name| name.to_string());
    zones.filter(|name| name.contains('/') && !name.starts_with("Etc/"))
}

/// The seconds that `UTC+9`, `GMT-3:30` or `+0530` is ahead of UTC.
fn offset_in(typed: &str) -> Option<i32> {
    let signed = typed.trim_start_matches("ETC/").trim_start_matches("UTC").trim_start_matches("GMT");
    let (sign, digits) = match signed.strip_prefix(['-', '−']) {
        Some(digits) => (-1, digits),
        None => (1, signed.strip_prefix('+')?),
    };
    let (hours, minutes) = match digits.split_once(':') {
        Some(parts) => parts,
        None if digits.len() > 2 => digits.split_at_checked(digits.len() - 2)?,
        None => (digits, "0"),
    };
    Some(sign * (i32::from(hours.parse::<u8>().ok()?) * 3600 + i32::from(minutes.parse::<u8>().ok()?) * 60))
}

/// A zone's offsets from UTC in seconds, in January and in July.
fn offsets_of(zone: &str) -> [Option<i32>; 2] {
    [1, 7]
        .map(|month| Some(date(YEAR, month, 15).to_zoned_datetime(TimeZone::get(zone).ok()?).ok()?.offset().seconds()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zone_is_found_by_its_abbreviation_or_its_offset() {
        for (typed, zone) in [
            ("est", "America/New_York"),
            ("MST", "America/Denver"),
            ("PDT", "America/Los_Angeles"),
            ("UTC+9", "Asia/Tokyo"),
            ("Etc/GMT+9", "Asia/Tokyo"),
            ("gmt -5", "America/New_York"),
            ("+05:30", "Asia/Kolkata"),
            ("UTC+0545", "Asia/Kathmandu"),
        ] {
            assert_eq!(likely_zones(typed).first().map(String::as_str), Some(zone), "{typed}");
        }
        assert!(likely_zones("Berlin").is_empty() && likely_zones("").is_empty());
        assert!(WELL_KNOWN.iter().all(|(zone, _)| TimeZone::get(zone).is_ok()));
    }
}
