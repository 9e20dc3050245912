"""The sentence for each reason that the duel's review gives.

The own unit is {subject} or, as an object, {unit}. The enemy is {rival} or, as an object, {other}.
"""

from game.locale import N_

SENTENCES = {
    "into_the_fog": N_("This risked {unit}: an enemy hidden in the fog could kill it at {cell}."),
    "scout_strikes": N_("This had {unit} strike, and a scout dies of striking any other kind."),
    "repelled": N_("This had {unit} strike {other}, which costs the striker its life unless the enemy moves."),
    "outfought": N_("This had {unit} join a strike that costs its life if {rival} strikes too."),
    "overwhelmed": N_("This left {unit} standing where two enemies can overwhelm it."),
    "caught": N_("This sent {unit} into {cell}, where {rival} can strike it dead."),
    "caught_leaving": N_("This set {unit} moving where {rival} can strike it dead."),
    "beside_its_killer": N_("This left {unit} standing where {rival} kills it with one strike."),
    "guard_down": N_("This had {unit} strike instead of bracing, so {rival} can kill it."),
    "sure_kill": N_("This passed up a sure kill: {subject} only had to strike {other}."),
    "spared": N_("This spared {other}, which had to run or die if {subject} struck it."),
    "no_joint_strike": N_("This passed up a joint strike, which would overwhelm {other} if it braced."),
    "not_waylaid": N_("This passed up a strike at {cell}, where {subject} had a fair chance to catch {other} moving."),
    "strike_at_nothing": N_("This had {unit} strike {cell}, where hardly any enemy was to be expected."),
    "up_to_its_killer": N_("This took {unit} to {cell}, where {rival} can kill it next turn."),
    "up_to_a_gang": N_("This took {unit} to {cell}, where two enemies can overwhelm it next turn."),
    "command_in_reach": N_("This left the Command on {cell}, where two enemies can close in and overwhelm it."),
    "all_idle": N_("Every unit only braced, when {subject} should have been heading for the node on {cell}."),
    "all_idle_on_the_clock": N_("Every unit only braced, while the enemy's nodes win the game in {turns}."),
    "bounce": N_("This sent {unit} toward {cell}, but a friend is in its way and halts it."),
    "blocked": N_("This sent {unit} toward {cell}, but {rival} stands in its way."),
    "rots": N_("This let the node on {cell} rot, though its garrison only had to brace."),
    "not_claimed": N_("This left the node on {cell} unclaimed, though the unit on it only had to brace."),
    "post_left": N_("This took {unit} off its node, and left the node open to the enemy."),
    "not_contested": N_("The enemy's nodes win in {turns}, yet this did not send {unit} to take the one on {cell}."),
    "not_manned": N_("This left the node on {cell} empty, to rot or be taken, when {subject} could have manned it."),
    "not_taken": N_("This passed up the node on {cell}, which {subject} could have gone for at once."),
    "not_guarded": N_("This left the node on {cell} unguarded: {subject} could have struck whoever stepped in."),
    "prey_left_alone": N_("This left {other} in peace, when {subject}, which breaks it, could have closed in."),
    "no_second": N_("This missed the chance to outnumber {other}, with {subject} as the second attacker."),
    "far_on_the_clock": N_("The enemy's nodes win in {turns}, and this left {unit} too far from the one on {cell}."),
    "idle": N_("This left {unit} standing idle, when it was needed nearer the node on {cell}."),
    "held_back": N_("This kept {unit} where it stood, when it was needed nearer the node on {cell}."),
    "astray": N_("This sent {unit} to the wrong cell: it was needed nearer the node on {cell}."),
    "worse_order": N_("This gave {unit} an order that does worse against the enemy's likely replies."),
    "gamble_braced": N_("A sound gamble that lost: {rival} braced, and {subject} died striking it."),
    "gamble_struck_back": N_("A sound gamble that lost: {rival} chose to strike too, and {subject} fell."),
    "gamble_struck_there": N_("A sound gamble that lost: {rival} struck {cell}, and caught {unit} just there."),
    "gamble_stood": N_("A sound gamble that lost: {subject} stood its ground, and {rival} struck just then."),
    "gamble_unseen": N_("A sound gamble that lost: an enemy unseen in the fog killed {unit}."),
    "gamble_slipped": N_("A sound gamble that lost: {subject} struck, but {rival} slipped away."),
    "gamble_halted": N_("A sound gamble that lost: an enemy got in the way, and {subject} never reached {cell}."),
    "gamble_missed": N_("A sound gamble that lost: {subject} struck {cell}, but the enemy went another way."),
    "gamble_raided": N_("A sound gamble that lost: an enemy unseen in the fog took the node on {cell}."),
}
ENEMY_OBJECTS = {
    "command": N_("the enemy Command on {at}"),
    "vanguard": N_("the enemy Vanguard on {at}"),
    "warden": N_("the enemy Warden on {at}"),
    "lancer": N_("the enemy Lancer on {at}"),
    "scout": N_("the enemy Scout on {at}"),
}
"""Whole, since "enemy" may be inflected with the name."""
