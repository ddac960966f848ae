//! Reading and writing a rulebook, and the faults of one.

mod campaign;

use std::collections::BTreeMap;

use campaign::{WHOLE, read, reading, write};
use guildscribe_rules::formula::{FormulaError, Number};
use guildscribe_rules::rulebook::{self, *};
use guildscribe_rules::{Amount, Balance, Currency, Giving};

#[track_caller]
fn sound(text: &str) -> File {
    let file = read(text);
    assert_eq!(file.faults, [], "{text}");
    file
}

#[track_caller]
fn assert_fault(text: &str, line: usize, key: &str, why: Why) {
    assert_eq!(read(text).faults, [Fault { line, key: key.to_owned(), why }], "{text}");
}

fn unknown(typed: &str, near: &str) -> Why {
    Why::Unknown { typed: typed.to_owned(), near: vec![near.to_owned()] }
}

fn not_here(typed: &str) -> Why {
    Why::Formula(FormulaError::NotHere(typed.to_owned()))
}

fn taken(name: &str) -> Why {
    Why::Taken(name.to_owned())
}

/// So many copies of a text, each with its own number for `#`.
fn numbered(text: &str, count: usize) -> String {
    (1..=count).map(|number| text.replace('#', &number.to_string())).collect()
}

#[test]
fn each_key_is_read() {
    let File { rulebook, settings, currencies, .. } = sound(WHOLE);
    let settings: Vec<_> = settings.iter().map(|it| (it.name.as_str(), it.typed.as_str(), it.line)).collect();
    assert_eq!(settings, [("levels", "0, 300, 900, 2700", 3), ("slots", "2", 4)]);
    assert_eq!((rulebook.title.as_deref(), rulebook.roll.as_deref()), (Some("The \"Marches\""), Some("2d6")));
    assert_eq!(rulebook.start.xp, Some(StartingXp::Level(3)));
    assert_eq!(rulebook.start.amounts[&Balance::Gold], Amount::from_hundredths(8_050));
    let days = Currency { weekly: Some(5.into()), cap: Some(30.into()), give: Giving::Own, fills: None };
    assert_eq!(currencies["Free days"], days);
    assert_eq!(currencies["Beats"].fills.as_ref().unwrap().at, 5.into());
    assert_eq!(rulebook.posting.into, Balance::Currency("Beats".to_owned()));

    let job = rulebook.reward("依頼").unwrap();
    assert_eq!((job.by, job.weekly, job.pays[0].1.to_string()), (Taker::Player, Some(3), "-5".to_owned()));
    assert_eq!(rulebook.reward("クエスト").unwrap().count.as_deref(), Some("hours"));
    let (group, name) = rulebook.listed("hitpoints").unwrap();
    assert_eq!((name, group.start, group.top, group.bottom, group.per_level), ("Hit points", 1, Some(50), -1, Some(2)));
    assert_eq!([0, 1].map(|old| group.price_from(old).unwrap().to_string()), ["10", "5 * new + old + bought"]);
    let skills = rulebook.group("2/7").unwrap();
    assert_eq!((group.approval, skills.approval, skills.mark_on), (Approval::First, Approval::Always, MarkOn::Failure));
    assert_eq!([1, 2, 3, 4].map(|level| rulebook.grants_at(level).count()), [0, 2, 1, 2]);
}

#[test]
fn what_is_written_reads_back_the_same() {
    let file = sound(WHOLE);
    let again = sound(&write(&file));
    assert_eq!((&again.rulebook, &again.currencies), (&file.rulebook, &file.currencies));
    assert_eq!(write(&again), write(&file));
}

#[test]
fn a_file_that_is_nearly_too_large_is_written_within_the_limit() {
    let text = format!("[tables]\n{}", numbered(&format!("t#={{{}}}\n", numbered("#=123456789,", 100)), 50));
    let file = sound(&text);
    let written = write(&file);
    assert!(text.len() <= MAX_BYTES && written.len() <= MAX_BYTES, "{} and {}", text.len(), written.len());
    assert_eq!(sound(&written).rulebook, file.rulebook);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved_or_pasted() {
    let spoilt = WHOLE.replace("cap = 30", "cpa = 30");
    let ways: [fn(&str) -> String; 6] = [
        |text| format!("\u{feff}{text}"),
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| text.replace(' ', "\u{a0}"),
        |text| text.replace(" = ", "\u{3000}=\t"),
        |text| text.trim_end().to_owned(),
    ];
    for way in ways {
        assert_eq!(write(&sound(&way(WHOLE))), write(&sound(WHOLE)));
        assert_fault(&way(&spoilt), 17, "currencies.Free days.cpa", unknown("cpa", "cap"));
    }
    assert_eq!(write(&sound(&format!("```toml\n{WHOLE}```\n"))), write(&sound(WHOLE)));
}

#[test]
fn capitals_underscores_and_quoted_numbers_make_no_difference() {
    let loose = sound("Spend_XP = 'yes'\nSTART.GP = '８０'\n[Rewards.A]\nBy = 'Player'\nPays.EXP = 1_000");
    let strict = sound("spend-xp = true\n[start]\ngold = 80\n[rewards.A]\nby = \"player\"\npays = { xp = 1000 }");
    assert_eq!(loose.rulebook, strict.rulebook);
}

#[test]
fn a_key_of_a_table_can_have_decimals_without_quotes() {
    let rows = &sound("tables.cr = { -1.5 = 1, 0.05 = 2, 0.25 = 50, 0.5 = 100, 1 = 200 }").rulebook.tables["cr"];
    let keys: Vec<_> = rows.keys().map(Number::to_string).collect();
    assert_eq!(keys, ["-1.5", "0.05", "0.25", "0.5", "1"]);
    assert_fault("tables.cr = { 1 = { 5 = 10 } }", 1, "tables.cr.1", Why::Expected(Expected::Number));
    assert_fault("tables.cr = { 0.5 = 1, 0.50 = 2 }", 1, "tables.cr.0.50", taken("0.5"));
}

#[test]
fn a_currency_that_is_weekly_fills_or_buys_traits_starts_as_one_that_cannot_be_given() {
    let text = "currencies = { A = {}, B.weekly = 1, C = { fills = 2, into.A = 1 }, D = {}, E = { weekly = 1, give = 'anyone' } }
        traits.Feat = { price = 1, paid-in = 'D' }";
    let giving: Vec<_> = sound(text).currencies.values().map(|it| it.give).collect();
    assert_eq!(giving, [Giving::Anyone, Giving::Nobody, Giving::Nobody, Giving::Nobody, Giving::Anyone]);
}

#[test]
fn the_currencies_that_a_campaign_has_stay_and_can_be_paid() {
    let old = BTreeMap::from([("Renown".to_owned(), Currency { cap: Some(9.into()), ..Currency::default() })]);
    let file =
        reading(|context| rulebook::read("rewards.A.pays.renown = 1", &Context { currencies: Some(&old), ..context }));
    assert_eq!((file.faults, file.currencies), (Vec::new(), old));
    assert_eq!(file.rulebook.rewards[0].pays[0].0, Balance::Currency("Renown".to_owned()));
}

#[test]
fn all_faults_are_told_at_once_in_the_order_of_the_file() {
    let text = "[rewards.Quest]\npays = { Glod = \"75 * levle\" }\n\n# A note.\ncuont = \"hours\"\n[start]\nslots = 2\n[postng]";
    let levle = FormulaError::UnknownName { typed: "levle".to_owned(), near: vec!["level".to_owned()] };
    let faults: Vec<_> = read(text).faults.into_iter().map(|it| (it.line, it.key, it.why)).collect();
    let wanted = [
        (2, "rewards.Quest.pays.Glod", Why::Formula(levle)),
        (2, "rewards.Quest.pays.Glod", unknown("Glod", "gold")),
        (5, "rewards.Quest.cuont", unknown("cuont", "count")),
        (7, "start.slots", Why::BelongsAtTop),
        (8, "postng", unknown("postng", "posting")),
    ];
    assert_eq!(faults, wanted.map(|(line, key, why)| (line, key.to_owned(), why)));
}

#[test]
fn a_setting_under_a_heading_is_sent_to_the_top() {
    for heading in ["start", "posting", "currencies.A", "traits.A", "ja"] {
        assert_fault(&format!("[{heading}]\nslots = 2"), 2, &format!("{heading}.slots"), Why::BelongsAtTop);
    }
    assert_fault("[start]\nlevels = 2", 2, "start.levels", unknown("levels", "level"));
}

#[test]
fn each_line_that_is_no_toml_is_quoted() {
    let faults = read("slots = 2\ntitle = The Marches\n\n[rewards.Boss fight]\n").faults;
    let lines: Vec<_> = faults
        .iter()
        .map(|fault| match &fault.why {
            Why::Syntax { text, .. } => (fault.line, text.as_str()),
            other => panic!("{other:?}"),
        })
        .collect();
    assert_eq!(lines, [(2, "title = The Marches"), (4, "[rewards.Boss fight]")]);
    assert_fault("\ntitle = “Marches”", 2, "", Why::CurlyQuotes);
    assert_fault("title = ‘Marches’", 1, "", Why::CurlyQuotes);
}

#[test]
fn a_value_of_the_wrong_kind_or_size_is_a_fault() {
    for (key, value, why) in [
        ("rewards", "5", Why::Expected(Expected::Table)),
        ("grants", "{ pays.gold = 1 }", Why::Expected(Expected::Grants)),
        ("title", "5", Why::Expected(Expected::Text)),
        ("spend-xp", "2", Why::Expected(Expected::Switch)),
        ("traits.A.names", "'Wits'", Why::Expected(Expected::List)),
        ("rewards.A.pays.xp", "true", Why::Expected(Expected::Formula)),
        ("start.gold", "'1,000'", Why::Expected(Expected::Number)),
        ("start.gold", "nan", Why::Expected(Expected::Number)),
        ("start.gold", "0.001", Why::TooFine),
        ("start.xp", "0.5", Why::TooFine),
        ("start.gold", "-1", Why::OutOfRange { least: 0, most: 10_000_000 }),
        ("start.level", "21", Why::OutOfRange { least: 1, most: 20 }),
        ("traits.A.top", "0", Why::OutOfRange { least: 1, most: 1_000_000 }),
        ("tables.t.1", "1_000_000_001", Why::OutOfRange { least: -1_000_000_000, most: 1_000_000_000 }),
        ("currencies.A.give", "'all'", Why::OneOf(vec!["anyone", "own", "nobody"])),
        ("title", "' '", Why::BadName),
        ("title", r#""a\u202eb""#, Why::BadName),
        ("tables.2x", "{}", Why::BadTableName),
    ] {
        assert_fault(&format!("\n{key} = {value}"), 2, key, why);
    }
}

#[test]
fn a_key_that_needs_or_excludes_another_says_which() {
    for (text, key, why) in [
        ("rewards.A.count = 'hours'", "rewards.A", Why::Needs("pays")),
        ("rewards.A = { pays.xp = 1, weekly = 2 }", "rewards.A.weekly", Why::Needs("by = \"player\"")),
        ("currencies.A.fills = 5", "currencies.A.fills", Why::Needs("into")),
        ("traits.A.price = 1", "traits.A.price", Why::Needs("spend-xp = true")),
        ("traits.A.improve-if = 'd6 > 1'", "traits.A.improve-if", Why::Needs("improve-by")),
        ("start = { xp = 1, level = 2 }", "start.level", Why::Excludes("xp")),
    ] {
        assert_fault(text, 1, key, why);
    }
}

#[test]
fn no_name_stands_for_two_things() {
    assert_fault("rewards.Job.pays.xp = 1\nrewards.JOB.pays.xp = 2", 2, "rewards.JOB", taken("JOB"));
    assert_fault("rewards.A.pays = { gold = 1, gp = 2 }", 1, "rewards.A.pays.gp", taken("gp"));
    assert_fault("traits.A.names = ['Wits']\ntraits.B.names = [\n'wits']", 3, "traits.B.names", taken("wits"));
    assert_fault("currencies.Luck = {}\ntraits.A.names = ['Luck']", 2, "traits.A.names", taken("Luck"));
    assert_fault("traits.A.names = ['Level']", 1, "traits.A.names", taken("Level"));
    assert_fault("currencies.Gold = {}", 1, "currencies.Gold", taken("Gold"));
    assert_fault("traits = { A = {}, B = {} }\nja.A = 'B'", 2, "ja.A", taken("B"));
}

#[test]
fn a_formula_has_only_the_words_of_its_place() {
    for (key, formula, word) in [
        ("rewards.A.pays.xp", "rate", "rate"),
        ("posting.pays", "count", "count"),
        ("posting.pays", "rate * d6", "d6"),
        ("posting.weekly-cap", "words", "words"),
        ("traits.A.price", "rating", "rating"),
        ("traits.A.price", "1d4", "1d4"),
        ("traits.A.improve-by", "new", "new"),
    ] {
        assert_fault(&format!("spend-xp = true\n{key} = '{formula}'"), 2, key, not_here(word));
    }
}

#[test]
fn without_levels_nothing_can_go_by_them() {
    for (text, key, why) in [
        ("rewards.A.pays.xp = 'level'", "rewards.A.pays.xp", not_here("level")),
        ("rewards.A.pays.xp = 'party_level'", "rewards.A.pays.xp", not_here("party_level")),
        ("posting.pays = 'span'", "posting.pays", not_here("span")),
        ("start.level = 2", "start.level", Why::NeedsLevels),
        ("traits.A.per-level = 2", "traits.A.per-level", Why::NeedsLevels),
        ("[[grants]]\npays.gold = 1", "grants", Why::NeedsLevels),
    ] {
        assert_fault(&format!("levels = 'none'\n{text}"), 2, key, why);
    }
}

#[test]
fn a_game_that_buys_its_levels_has_no_traits_and_no_span() {
    let text = "rewards.A.pays = { xp = 'level', gold = 'span' }\ntraits.A = {}\nstart.level = 2";
    let faults = reading(|context| rulebook::read(text, &Context { levels: None, ..context })).faults;
    let faults: Vec<_> = faults.into_iter().map(|it| (it.line, it.why)).collect();
    assert_eq!(faults, [(1, not_here("span")), (2, Why::NotInThisGame), (3, Why::NotInThisGame)]);
}

#[test]
fn nothing_can_pay_for_itself() {
    let cycle = read("currencies.A = { fills = 2, into.B = 1 }\ncurrencies.B = { fills = 2, into.A = 1 }").faults;
    let cycle: Vec<_> = cycle.into_iter().map(|it| (it.line, it.why)).collect();
    assert_eq!(cycle, [(1, Why::FillsItself), (2, Why::FillsItself)]);
    assert_fault("[[grants]]\npays.xp = 1", 2, "grants.pays", Why::GrantsXp);
    let chain =
        "currencies = { A = { fills = 2, into.B = 1 }, B = { fills = 2, into.xp = 1 } }\n[[grants]]\npays.A = 1";
    assert_fault(chain, 3, "grants.pays", Why::GrantsXp);
}

#[test]
fn each_limit_is_reached_and_one_more_is_a_single_fault() {
    for (before, each, after, key, most) in [
        ("[tables]\n", "t# = {}\n", "", "tables", MAX_TABLES),
        ("[tables.t]\n", "# = 1\n", "", "tables.t", MAX_ROWS),
        ("[tables.t]\n", "#.5 = 1\n", "", "tables.t", MAX_ROWS),
        ("[rewards]\n", "r#.pays.xp = 1\n", "", "rewards", MAX_REWARDS),
        ("[currencies]\n", "c# = {}\n", "", "currencies", MAX_CURRENCIES),
        ("[traits]\n", "g# = {}\n", "", "traits", MAX_GROUPS),
        ("traits.A.names = [", "'n#',", "]", "traits.A.names", MAX_LISTED),
        ("", "[[grants]]\npays.gold = #\n", "", "grants", MAX_GRANTS),
        ("", "[[grants]]\nrolls.Wits = #\n", "[traits.A]\nnames = ['Wits']", "grants", MAX_GRANT_ROLLS),
    ] {
        sound(&format!("{before}{}{after}", numbered(each, most)));
        assert_fault(&format!("{before}{}{after}", numbered(each, most + 1)), 1, key, Why::TooMany(most));
    }
    let two_lists = format!("traits.A.names = [{}]\ntraits.B.names = ['Wits']", numbered("'n#',", MAX_LISTED));
    assert_fault(&two_lists, 1, "traits", Why::TooMany(MAX_LISTED));
    sound(&format!("title = '{}'", "あ".repeat(MAX_NAME)));
    assert_fault(&format!("title = '{}'", "あ".repeat(MAX_NAME + 1)), 1, "title", Why::BadName);
}

#[test]
fn what_is_past_a_limit_is_not_read() {
    let faulty = numbered("r#.pays.glod = 'levle'\n", 2_000);
    assert_fault(&format!("[rewards]\n{faulty}"), 1, "rewards", Why::TooMany(MAX_REWARDS));
    let long = format!("posting.pays = '{}'", "levle+".repeat(10_000));
    assert_fault(&long, 1, "posting.pays", Why::Formula(FormulaError::TooLong));
}

#[test]
fn deep_nesting_is_a_fault_of_syntax() {
    for text in ["[".repeat(30_000), "{a=".repeat(20_000), format!("{{{}a=1}}", "a.".repeat(30_000))] {
        let faults = read(&format!("title = {text}")).faults;
        assert!(matches!(faults[..], [Fault { line: 1, why: Why::Syntax { .. }, .. }]), "{}", &text[..10]);
    }
}

#[test]
fn a_file_of_many_faults_costs_little_for_each() {
    let heading = format!("ja{}", "_".repeat(10_000));
    let faults = read(&format!("traits.Skills = {{}}\n[{heading}]\n{}", numbered("Skil# = 'x#'\n", 1_000))).faults;
    assert_eq!(faults.len(), 1_000);
    assert!(faults.iter().all(|fault| fault.key.len() < 2 * MAX_NAME));

    let faults = read(&numbered("rewards.r#.pays = { xp = 'levle', glod = 1 }\n", MAX_REWARDS)).faults;
    let suggests = |fault: &&Fault| match &fault.why {
        Why::Unknown { near, .. } | Why::Formula(FormulaError::UnknownName { near, .. }) => !near.is_empty(),
        _ => false,
    };
    assert_eq!((faults.len(), faults.iter().filter(suggests).count()), (100, 50));
}
