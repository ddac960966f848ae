//! Making up a sample from a rulebook. Each line is first played on a model of Ann's character, so that it will work.

use rules::rulebook::{Group, Posting, Reward, Taker};

use super::sample::{PLAYERS, Script};
use crate::record::{Amount, Balance, Campaign, Character, Progression, Quote, Reckoning, Trait};
use crate::text::{Game, own_name, plain, playing, t, terms};

const GM: &str = "GM";
const ANN: &str = PLAYERS[0];
/// The `count` of a reward that needs one.
const COUNT: i64 = 2;
/// What the place of the sample post gives for it.
const RATE: i64 = 10;
/// The rating of a trait that is rolled against, in a group with no top.
const MIDDLING: i32 = 50;
/// The rating of a listed trait that a level's roll may read, such as a hit die.
const MODEST: i32 = 8;

struct Rehearsal<'a> {
    campaign: &'a Campaign,
    /// Ann's character, as the lines so far leave them on the worst dice.
    hero: Character,
    setup: Vec<String>,
    suggestions: Vec<String>,
    /// Who types the next suggestion, unless it says otherwise.
    seated: &'static str,
}

/// A script that shows what a campaign's rulebook has. `game` is what the campaign is created as.
pub fn improvise(game: &str, campaign: &Campaign) -> Script {
    playing(Some(Game::of(campaign)), || {
        let names = t!(trial_any_characters);
        let (first, second) = names.split_once(", ").expect("a locale names two characters");
        let mut rehearsal = Rehearsal::new(game, campaign, [first, second]);
        rehearsal.give_ratings();
        rehearsal.nearly_fill();
        rehearsal.reward(Taker::Gm);
        rehearsal.reward(Taker::Player);
        rehearsal.check_and_mark();
        rehearsal.end_session();
        rehearsal.grow();
        rehearsal.raise();
        rehearsal.post();
        rehearsal.suggest(ANN, "/sheet".to_owned());
        let is_named = campaign.settings.rulebook.title.is_some();
        let game = if is_named { terms::game(campaign) } else { t!(trial_any_untitled) };
        Script {
            setup: plain(&rehearsal.setup.join("\n")),
            rulebook: None,
            scene: t!(trial_any_scene, game, first, second),
            suggestions: rehearsal.suggestions.join("\n"),
        }
    })
}

impl<'a> Rehearsal<'a> {
    fn new(game: &str, campaign: &'a Campaign, names: [&str; 2]) -> Self {
        let mut setup = vec![format!("/campaign create name:{} system:{game}", t!(trial_any_campaign))];
        let build = if campaign.buys_levels() { t!(trial_any_adventurer) } else { String::new() };
        for (name, player) in names.into_iter().zip(PLAYERS) {
            setup.push(format!("/character create name:{name} player:@{player} {build}"));
        }
        let sheet = campaign.system.sheet_of_level(1);
        let mut hero = Character::newcomer(names[0].to_owned(), campaign.starting_purse(), sheet);
        campaign.pay(&mut hero, &Balance::XpTotal, campaign.starting(&Balance::XpTotal));
        Self { campaign, hero, setup, suggestions: Vec::new(), seated: GM }
    }

    /// Gives the hero a trait to roll against, and those that a level's roll may read.
    fn give_ratings(&mut self) {
        let campaign = self.campaign;
        let rulebook = &campaign.settings.rulebook;
        if let Some(rolled) = self.rolled_group().and_then(|group| self.trait_in(group)) {
            self.set_rating(&rolled, rolled.group.top.map_or(MIDDLING, |top| top / 2));
        }
        let gains = rulebook.grants.iter().flat_map(|grant| &grant.rolls).map(|(_, gain)| gain.to_string());
        let gains = gains.collect::<String>().to_lowercase();
        for of in campaign.traits_of(&self.hero) {
            if of.rating == 0 && gains.contains(&format!("{{{}}}", of.name.to_lowercase())) {
                self.set_rating(&of, MODEST.min(of.group.highest()));
            }
        }
    }

    /// Brings each currency that fills to one short of that, so that the next reward shows it.
    fn nearly_fill(&mut self) {
        for (name, currency) in &self.campaign.currencies {
            let Some(filling) = &currency.fills else { continue };
            let balance = Balance::Currency(name.clone());
            let short = filling.at - Amount::whole(1) - self.hero.balances.get(&balance);
            if short.is_positive() {
                let award = self.award(&balance, short);
                self.setup.push(award);
            }
        }
    }

    /// Suggests the first reward of a kind that is sure to be paid.
    fn reward(&mut self, by: Taker) {
        let rewards = self.campaign.settings.rulebook.rewards.iter().filter(|it| it.by == by);
        let Some((reward, gains)) = rewards.into_iter().find_map(|it| Some((it, self.least_gains(it)?))) else {
            return;
        };
        let mut line = format!("/reward name:{}", own_name(&reward.name));
        if reward.count.is_some() {
            line += &format!(" count:{COUNT}");
        }
        match by {
            Taker::Gm => self.suggest(GM, format!("{line} party:{}", self.hero.name)),
            Taker::Player | Taker::Request => self.suggest(ANN, line),
        }
        if by == Taker::Gm || self.campaign.settings.player_tally {
            self.pay(&gains);
        }
    }

    fn check_and_mark(&mut self) {
        let Some(of) = self.rolled_group().and_then(|group| self.trait_in(group)) else { return };
        if self.campaign.trait_of(&self.hero, &of.name).is_none() {
            return;
        }
        let name = own_name(&of.name);
        if of.group.check.is_some() {
            self.suggest(ANN, format!("/roll check:{name}"));
        }
        if of.group.can_be_marked() && of.rating < of.group.highest() && self.campaign.settings.player_tally {
            self.suggest(ANN, format!("/mark trait:{name}"));
            self.hero.traits.mark(&of.name);
        }
    }

    /// Ends a session that pays for the hero's next level and purchase, if XP or a mark makes that worth showing.
    fn end_session(&mut self) {
        let total = self.hero.xp_total();
        let next = self.campaign.settings.levels.progress(total).next;
        let next = next.filter(|_| self.campaign.rules().progression == Progression::ByTotal);
        let price = self.next_purchase().filter(|quote| quote.balance == Balance::XpUnspent).map(|it| it.price());
        let xp = next.map_or(0, |next| next - total).max(price.map_or(0, |price| price.units()));
        let mut line = format!("/session-end party:{}", t!(trial_any_party));
        if xp > 0 {
            line += &format!(" xp:{xp}");
        } else if self.hero.traits.marks.is_empty() {
            return;
        }
        self.suggest(GM, line);
        self.pay(&[(Balance::XpTotal, xp.into())]);
        self.hero.traits.owe_marks();
    }

    fn grow(&mut self) {
        let owed = self.campaign.owed_rolls(&self.hero);
        if !owed.is_empty() && owed.iter().all(|roll| self.campaign.try_out(&self.hero, roll).is_ok()) {
            self.suggest(ANN, "/grow".to_owned());
        }
    }

    fn raise(&mut self) {
        let Some(quote) = self.next_purchase() else { return };
        let short = quote.price() - self.hero.balances.left(&quote.balance);
        if short.is_positive() {
            let award = self.award(&quote.of.group.paid_in, short);
            self.suggest(GM, award);
        }
        let mut line = format!("/raise trait:{}", own_name(&quote.of.name));
        if self.campaign.trait_of(&self.hero, &quote.of.name).is_none() {
            line += &format!(" group:{}", own_name(&quote.of.group.name));
        }
        self.suggest(ANN, line);
    }

    /// Suggests a post, if the rulebook has its own pay for one.
    fn post(&mut self) {
        if self.campaign.settings.rulebook.posting == Posting::default() {
            return;
        }
        self.suggest(GM, format!("/posting set channel:#table xp:{RATE}"));
        self.suggest(ANN, t!(trial_any_post));
        self.suggest(ANN, "/posting show".to_owned());
    }

    fn suggest(&mut self, who: &'static str, line: String) {
        if self.seated != who {
            self.suggestions.push(format!("as {who}"));
            self.seated = who;
        }
        self.suggestions.push(line);
    }

    fn set_rating(&mut self, of: &Trait, rating: i32) {
        if rating == of.rating || of.admits(rating).is_err() {
            return;
        }
        let Self { hero, setup, campaign, .. } = self;
        let reason = t!(trial_any_reason);
        setup.push(format!(
            "/character trait character:{} trait:{} group:{} rating:{rating} reason:{reason}",
            hero.name, of.name, of.group.name
        ));
        campaign.set_rating(hero, of, rating);
    }

    /// Pays the hero, and gives the line that does so.
    fn award(&mut self, balance: &Balance, amount: Amount) -> String {
        self.pay(&[(balance.clone(), amount)]);
        let terms = format!("party:{} amount:{amount}", self.hero.name);
        match balance {
            Balance::Currency(name) => format!("/award currency {terms} currency:{}", own_name(name)),
            Balance::Gold => format!("/award gold {terms}"),
            _ => format!("/award xp {terms}"),
        }
    }

    fn pay(&mut self, amounts: &[(Balance, Amount)]) {
        let old = self.hero.clone();
        for (balance, amount) in amounts {
            self.campaign.pay(&mut self.hero, balance, *amount);
        }
        // A grant that fails is refused in the trial too, where the refusal names its formula.
        if self.campaign.follow_through(&old, &mut self.hero, false).is_err() {
            self.hero = old;
        }
    }

    /// What a reward pays the hero on the worst dice. None if it could be refused.
    fn least_gains(&self, reward: &Reward) -> Option<Vec<(Balance, Amount)>> {
        let count = Amount::whole(if reward.count.is_some() { COUNT } else { 1 });
        let reckoning = Reckoning::new(self.campaign, reward, count, std::slice::from_ref(&self.hero));
        let gains: Vec<_> =
            reckoning.prospects(&self.hero).ok()?.into_iter().map(|it| (it.balance, it.range[0])).collect();
        let can_be_paid =
            |(balance, least): &(Balance, Amount)| !(self.hero.balances.left(balance) + *least).is_negative();
        if gains.iter().all(can_be_paid) { Some(gains) } else { None }
    }

    fn next_purchase(&self) -> Option<Quote<'a>> {
        let campaign = self.campaign;
        let mut traits = campaign.settings.rulebook.groups.iter().filter_map(|group| self.trait_in(group));
        traits.find_map(|of| campaign.quote(&self.hero, of, None).ok())
    }

    fn rolled_group(&self) -> Option<&'a Group> {
        self.campaign.settings.rulebook.groups.iter().find(|group| group.check.is_some() || group.can_be_marked())
    }

    /// The hero's first trait in a group, or a new one with a name that is free.
    fn trait_in(&self, group: &Group) -> Option<Trait<'a>> {
        let campaign = self.campaign;
        let known = campaign.traits_of(&self.hero).into_iter().find(|it| it.group.name == group.name);
        let new = |name| campaign.place_trait(&self.hero, name, Some(&group.name), false).ok();
        let names = t!(trial_any_traits);
        known.or_else(|| names.split(", ").find_map(new))
    }
}
