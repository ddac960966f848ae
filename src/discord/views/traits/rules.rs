//! The page of `/rules` with the groups of traits, their prices, and what levels grant.

use itertools::Itertools;
use rules::formula::{Number, Scope, Variable};
use rules::levels::MAX_LEVELS;
use rules::rulebook::{Approval, Group, MarkOn};

use crate::discord::views::markdown::{bold, dotted, escape, listed, small, wrap};
use crate::discord::views::rules::rewards;
use crate::record::Campaign;
use crate::text::{commas, own_name, t, word};

/// How many of a group's first steps have their prices worked out.
const STEPS_SHOWN: i32 = 5;

pub fn page(campaign: &Campaign) -> Vec<String> {
    let rulebook = &campaign.settings.rulebook;
    let mut lines = rulebook.groups.iter().flat_map(|it| group(campaign, it)).collect_vec();
    for grant in &rulebook.grants {
        lines.push(match &grant.levels {
            Some(levels) => t!(rules_grant_at, levels = commas(levels), count = levels.len()),
            None if campaign.rules().top_level.is_none() => t!(rules_grant_up_to, level = MAX_LEVELS),
            None => t!(rules_grant_always),
        });
        let rolls = grant
            .rolls
            .iter()
            .map(|(name, gain)| escape(&t!(rules_grant_roll, name = own_name(name), gain = gain.to_string())));
        lines.extend(wrap(rewards::formulas(&grant.pays).into_iter().chain(rolls), " · ", str::to_owned));
    }
    lines
}

fn group(campaign: &Campaign, group: &Group) -> Vec<String> {
    let mut facts = vec![bold(&own_name(&group.name))];
    match group.top {
        Some(1) | None => {}
        Some(most) => facts.push(t!(term_between, least = group.bottom, most)),
    }
    if let Some(most) = group.per_level {
        facts.push(t!(rules_per_level, most));
    }
    if group.approval != Approval::Never {
        facts.push(t!(rules_approval, only_first = group.approval == Approval::First));
    }
    let mut lines = vec![dotted(facts)];
    let balance = escape(&word(&group.paid_in));
    if let Some(price) = &group.first_price {
        lines.push(t!(rules_first_price, price = escape(&price.to_string()), balance));
    }
    if let Some(price) = &group.price {
        lines.push(t!(rules_price, price = escape(&price.to_string()), balance));
        lines.extend(first_steps(campaign, group).filter(|_| price.as_number().is_none()).map(small));
    }
    if let Some(check) = &group.check {
        lines.push(t!(rules_check, check = escape(&check.to_string())));
    }
    if let Some(gain) = &group.improve_by {
        let gain = escape(&gain.to_string());
        if group.check.is_some() {
            lines.push(t!(rules_mark_on, is_success = group.mark_on == MarkOn::Success));
        }
        lines.push(match &group.improve_if {
            Some(test) => t!(rules_improve_if, test = escape(&test.to_string()), gain),
            None => t!(rules_improve, gain),
        });
    }
    lines.extend(listed(group.names.iter().map(|name| escape(&own_name(name))), str::to_owned).into_iter().map(small));
    lines
}

/// The prices of a group's first steps, if they are the same for everyone.
fn first_steps(campaign: &Campaign, group: &Group) -> Option<String> {
    let price = group.price.as_ref()?;
    if price.to_string().contains('{')
        || [Variable::Level, Variable::Span, Variable::Bought].into_iter().any(|it| price.uses(it))
    {
        return None;
    }
    let scope = Scope::new(&campaign.settings.rulebook.tables, &|_| Number::ZERO);
    let has_fractions = campaign.rules().has_fractions_of(&group.paid_in);
    let mut steps = Vec::new();
    for old in group.start..group.highest().min(group.start + STEPS_SHOWN) {
        let scope = scope.with(Variable::Old, old).with(Variable::New, old + 1);
        let price = group.price_from(old)?.value(&scope).and_then(|it| it.charged(has_fractions)).ok()?;
        steps.push(t!(rules_step, old, new = old + 1, price));
    }
    Some(dotted(steps)).filter(|steps| !steps.is_empty())
}
