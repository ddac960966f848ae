use playground::{Channel, Member};

/// Who the user is acting as, and where.
#[derive(Clone)]
pub struct Seat {
    pub member: Member,
    pub channel: Channel,
}
