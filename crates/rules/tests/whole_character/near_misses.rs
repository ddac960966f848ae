//! Which unknown names are taken for slips, and which for a group's own.

use guildscribe_rules::sword_world::{Edition, NameKind, NearMiss};

fn closest(of: NameKind, typed: &str) -> Option<String> {
    NearMiss::find(of, typed, Edition::V2_0).map(|miss| miss.candidates[0].clone())
}

#[test]
fn a_letter_or_two_off_is_a_near_miss() {
    for (of, typed, meant) in [
        (NameKind::Race, "Dwraf", "Dwarf"),
        (NameKind::Feat, "Power Strik", "Power Strike"),
        (NameKind::Feat, "全力功撃", "Power Strike"),
        (NameKind::Feat, "Weapon Proficiency/Swrod", "Weapon Proficiency/Sword"),
        (NameKind::Technique, "Beetleskn", "Beetleskin"),
        (NameKind::Language, "Elvan", "Elven"),
    ] {
        assert_eq!(closest(of, typed).as_deref(), Some(meant), "{typed}");
    }
}

#[test]
fn a_known_name_or_a_groups_own_is_none() {
    for race in ["Dwarf", "Human (f)", "Half-Elf", "Orc"] {
        assert_eq!(closest(NameKind::Race, race), None, "{race}");
    }
    // A family, a feat of 2.5, and three of a group's own.
    for feat in ["cover", "Weapon Proficiency", "Enhanced Resistance", "Moon Dance", "Cover Fire", "Power Word"] {
        assert_eq!(closest(NameKind::Feat, feat), None, "{feat}");
    }
}
