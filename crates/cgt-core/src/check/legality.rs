//! The test of `allows_move`.

use std::any::TypeId;

use hashbrown::{HashMap, HashSet};

use crate::ruleset::{AnyMove, AnyPosition};
use crate::{Meter, Player, Result, Ruleset};

/// The default `allows_move` lists all moves at each call. So the test of one type of position ends
/// once it may have caused this many to be listed.
const MAX_LISTED: usize = 10_000;
/// How many moves of the largest positions are offered to the others.
const MAX_OFFERED: usize = 32;

/// The first of `positions`, which are in order of size, whose `allows_move` is wrong, and how.
pub(super) fn legality_fault(
    positions: &[AnyPosition],
    meter: &mut Meter,
) -> Result<Option<(AnyPosition, String)>> {
    let mut offered: HashMap<TypeId, Vec<(String, AnyMove)>> = HashMap::new();
    for position in positions.iter().rev() {
        let offered = offered.entry(position.kind()).or_default();
        meter.spend(1)?;
        for mv in Player::BOTH.into_iter().flat_map(|player| position.moves(player)) {
            if offered.len() == MAX_OFFERED {
                break;
            }
            let text = format!("{mv:?}");
            if offered.iter().all(|other| other.0 != text) {
                offered.push((text, mv));
            }
        }
    }
    let mut listed: HashMap<TypeId, usize> = HashMap::new();
    for position in positions {
        let (offered, listed) =
            (&offered[&position.kind()], listed.entry(position.kind()).or_default());
        for player in Player::BOTH {
            if *listed > MAX_LISTED {
                break;
            }
            let legal: Vec<AnyMove> = position.moves(player).collect();
            *listed += (legal.len() + 1) * (legal.len() + offered.len());
            if let Some(claim) = false_claim(position, player, &legal, offered, meter)? {
                return Ok(Some((position.clone(), claim)));
            }
        }
    }
    Ok(None)
}

fn false_claim(
    position: &AnyPosition,
    player: Player,
    legal: &[AnyMove],
    offered: &[(String, AnyMove)],
    meter: &mut Meter,
) -> Result<Option<String>> {
    for mv in legal {
        if !position.allows_move(player, mv, meter)? {
            return Ok(Some(format!("it refuses {player} the legal move {mv:?}")));
        }
    }
    let legal: HashSet<String> = legal.iter().map(|mv| format!("{mv:?}")).collect();
    for (text, mv) in offered.iter().filter(|offer| !legal.contains(&offer.0)) {
        if position.allows_move(player, mv, meter)? {
            return Ok(Some(format!(
                "it allows {player} the move {text}, which `moves` does not list"
            )));
        }
    }
    Ok(None)
}
