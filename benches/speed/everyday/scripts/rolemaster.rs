//! The part of a script that only Rolemaster can play.

pub const SESSION: &[&str] = &[
    "~/session-start",
    "Wolf: [Join]",
    "[Begin]",
    "~/session-party add:{party}",
    "/tally foe name:Orc level:4 count:3",
    "Wolf: /tally hit-points amount:9",
    "Wolf: /tally critical foe:?",
    "Wolf: /tally critical character:?",
    "Wolf: /tally kill foe:?",
    "Wolf: /tally critical foe:Orc 1 severity:C",
    "Wolf: /tally critical-taken severity:B",
    "Wolf: /tally kill foe:Orc 1",
    "Wolf: /tally spell level:3",
    "/tally maneuver character:Mira difficulty:hard skill:60",
    "/tally travel miles:40",
    "/tally money gold:9",
    "/tally idea character:Mira supporters:?",
    "/tally idea character:Mira",
    "/session-end",
];
