//! The preview of importing characters, or of updating them.

use itertools::Itertools;

use super::questions;
use super::updates::{differences, in_full, information, losses, settled, warning};
use crate::actions::files::characters::{CharactersPreview, NearName};
use crate::discord::buttons::{Button, View};
use crate::discord::reply::Reply;
use crate::discord::views::character::sheet;
use crate::discord::views::games;
use crate::discord::views::markdown::{bold, dotted, escape, player, small, wrap};
use crate::record::{Balance, Campaign, Character};
use crate::text::{self, Game, any_of, quoted, t, terms};
use crate::transfer::{Plan, Problems};

pub fn preview(preview @ CharactersPreview { campaign, offer, plan, .. }: &CharactersPreview, page: u32) -> Reply {
    let (reply, lines) = match plan {
        Ok(plan) => (offering(preview, plan), text::playing(Some(Game::of(campaign)), || lines(preview, plan))),
        Err(problems @ Problems { question: Some(question), .. }) => {
            return text::playing(Some(Game::of(campaign)), || questions::ask(*offer, problems, question))
                .of(campaign.id);
        }
        Err(problems) => {
            (Reply::new(t!(preview_problems)), text::files::problems(problems).iter().map(|it| escape(it)).collect())
        }
    };
    reply.of(campaign.id).paged(lines, page, View::Import(*offer).pages())
}

/// The answer to a press that did nothing.
pub fn outdated(now: &CharactersPreview) -> Reply {
    let reply = preview(now, 0);
    Reply { heading: format!("{}\n{}", t!(preview_outdated), reply.heading), ..reply }
}

/// What a GM has left to do once XPholder's export is in, and what does not carry over.
pub fn after_xpholder(campaign: &Campaign) -> Vec<String> {
    let mut lines = vec![t!(xpholder_heading)];
    if campaign.has_levels() {
        lines.push(t!(xpholder_levels));
    }
    lines.extend([t!(xpholder_left_to_do), t!(xpholder_not_carried)]);
    lines
}

fn offering(CharactersPreview { campaign, offer, is_gm, .. }: &CharactersPreview, plan: &Plan) -> Reply {
    let only_spends = matches!(&plan.known[..], [only] if only.as_spending(campaign).is_some());
    let campaign = escape(&campaign.name);
    let new = plan.new.len();
    let changed = plan.changed().count();
    if plan.known.is_empty() {
        return Reply::new(t!(preview_import, count = new, campaign))
            .buttons([(t!(export_button_import), Button::Import(*offer, true))]);
    }
    if new == 0 && changed == 0 {
        let withholds = plan.known.iter().any(|it| it.reputation_withheld.is_positive());
        return Reply::new(if withholds { t!(preview_nothing_yet) } else { t!(preview_no_difference, campaign) });
    }
    let heading = if !is_gm && only_spends {
        t!(preview_only_spends)
    } else if !is_gm {
        t!(preview_ask)
    } else if new == 0 {
        t!(preview_update, changed, campaign)
    } else if changed == 0 {
        t!(preview_add, new, campaign)
    } else {
        t!(preview_update_and_add, changed, new, campaign)
    };
    Reply::new(heading).buttons([(t!(button_update), Button::Update(*offer, plan.digest))])
}

fn lines(CharactersPreview { campaign, contents, near_names, .. }: &CharactersPreview, plan: &Plan) -> Vec<String> {
    let mut lines = Vec::from_iter(losses(campaign, plan.changed()));
    for NearName { typed, near } in near_names {
        lines.push(warning(&t!(preview_near_name, typed = quoted(typed), near = any_of(near))));
    }
    // In an update, a warning is kept for what could be lost.
    let with_icon = if plan.known.is_empty() { warning } else { information };
    lines.extend(contents.notes.iter().chain(&plan.notes).map(|note| with_icon(&text::files::note(note))));
    lines.extend(plan.known.iter().flat_map(settled));
    match (plan.new.as_slice(), plan.known.as_slice()) {
        ([only], []) => {
            lines.push(bold(&only.name));
            lines.extend([sheet::card(campaign, only, &[]), sheet::warnings(campaign, only)].concat());
            lines.extend(addresses(only).map(|address| t!(sheet_brings_link, address = escape(address))));
        }
        ([], [only]) if only.changes_anything() => {
            lines.push(bold(&only.old.name));
            lines.extend(in_full(campaign, only));
        }
        (newcomers, known) => {
            for update in plan.changed() {
                let name = bold(&update.old.name);
                lines.extend(wrap(differences(campaign, update), " · ", |it| format!("{name} · {it}")));
            }
            lines.extend(newcomers.iter().flat_map(|it| newcomer(campaign, it, !known.is_empty())));
            let same =
                known.iter().filter(|it| !it.changes_anything() && !it.reputation_withheld.is_positive()).count();
            if same > 0 {
                lines.push(small(t!(preview_same, count = same)));
            }
        }
    }
    if contents.is_sheet() {
        lines.push(small(t!(preview_stays_on_ytsheet)));
    }
    lines
}

/// One of several, in brief.
fn newcomer(campaign: &Campaign, new: &Character, is_among_others: bool) -> Vec<String> {
    let name = if is_among_others { t!(preview_new, name = bold(&new.name)) } else { bold(&new.name) };
    let who = dotted([name, player(new.player)].into_iter().chain(sheet::status_notes(new)));
    let is_in_numbers = |balance: &Balance| match balance {
        Balance::Gold => !campaign.buys_levels(),
        other => matches!(other, Balance::XpTotal | Balance::XpUnspent | Balance::Reputation),
    };
    let amounts =
        new.balances.iter().filter(|(it, _)| !is_in_numbers(it)).map(|(it, amount)| escape(&terms::amount(it, amount)));
    let mut facts = vec![games::roster_numbers(campaign, new)];
    facts.extend(games::in_brief(new));
    facts.extend(amounts);
    facts.extend(new.traits.ratings.iter().map(|(name, it)| escape(&terms::rated(name, Some(it.rating)))));
    let links = addresses(new).count();
    if links > 0 {
        facts.push(t!(preview_links, count = links));
    }
    let mut lines = wrap(facts, " · ", str::to_owned).into_iter().map(small).collect_vec();
    lines[0].insert_str(0, &format!("{who}\n"));
    lines
}

fn addresses(character: &Character) -> impl Iterator<Item = &String> {
    [&character.links.sheet, &character.links.portrait].into_iter().flatten()
}
