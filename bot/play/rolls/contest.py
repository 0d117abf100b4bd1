"""/contest: at once against a pool, or as a challenge that another member answers."""

from dataclasses import replace

from pydantic import BaseModel

from bot.play.actions import action
from bot.play.characters.finding import active_character, find_character, playing, require_player
from bot.play.fights.records import fight_here
from bot.play.permissions import is_gm
from bot.play.reply import Button, Field, Form, Reply
from bot.play.rolls.outcomes import actor_in, keep, new_roll
from bot.play.rolls.pools import spelled_out
from bot.play.rolls.scenes import Actor, actor_of, roller, scene_of
from bot.play.sessions.records import count_in
from bot.play.visit import Visit
from bot.store.records import Shelf
from bot.store.rolls import Seat
from rules import dispatch
from rules.cards import Card, Tone
from rules.dice import Dice, FairDice, WatchedDice
from rules.errors import Mistake, quote
from rules.markup import code, md, mention, small
from rules.notation.text import clean, split_comment
from rules.scene import Outcome

OPPOSED = "opposed"


class Challenge(BaseModel, frozen=True):
    challenger: Seat
    pool: str
    kind: str
    opponent: int
    owner: int | None  # whose the challenger's character was


CHALLENGES = Shelf("challenge", Challenge, secret=True)


def contest(
    visit: Visit,
    pool: str,
    against: str | None,
    opponent: int | None,
    kind: str | None,
    character: str | None,
    line: str | None,
    npc: str | None,
) -> Reply:
    first, kind = roller(visit, pool, character, line), clean(kind or OPPOSED)
    if opponent and (against or npc):
        raise Mistake("An `opponent` chooses their own pool, so leave out `against` and `npc`.")
    if opponent:
        challenge = Challenge(
            challenger=first.seat,
            owner=_owner(first),
            pool=first.pool,
            kind=kind,
            opponent=opponent,
        )
        return _challenge(visit, challenge, pool)
    if not against:
        raise Mistake("Against what? Give the other pool as `against`, or pick an `opponent`.")
    if npc:
        second = actor_of(require_player(visit, find_character(visit, npc)))
        count_in(visit, second.seat)
    else:
        second = Actor(visit.user, "Opposition", first.line)
    return _resolve(visit, kind, first, first.pool, second, against)


def _owner(actor: Actor) -> int | None:
    return actor.character.player if actor.character else None


def _outcome(
    visit: Visit, dice: Dice, kind: str, first: Actor, pool: str, second: Actor, against: str
) -> Outcome:
    if first.line:
        return dispatch.contest(pool, against, scene_of(visit, dice, first, second), kind)
    if kind != OPPOSED:
        raise Mistake(f"Plain dice have no {quote(kind)} contest. Leave out `kind`.")
    return dispatch.contest_plain(pool, against, dice, (first.name, second.name))


def _resolve(
    visit: Visit, kind: str, first: Actor, pool: str, second: Actor, against: str
) -> Reply:
    dice = WatchedDice(visit.dice)
    against = spelled_out(visit, against, second.character, second.line)
    outcome = _outcome(visit, dice, kind, first, pool, second, against)
    roll = new_roll(visit, f"{pool} against {against}", first, second)
    return keep(visit, roll, outcome, dice, first, second)


def _challenge(visit: Visit, challenge: Challenge, typed: str) -> Reply:
    if not visit.in_server:
        raise Mistake("A challenge needs a server that Housedice has joined. Use `against` here.")
    if challenge.opponent == visit.user:
        raise Mistake("You cannot challenge yourself. Use `against` for the other pool.")
    first = actor_in(visit, challenge.challenger)
    _rehearse(visit, challenge, first)  # finds a bad pool while it can be mended
    CHALLENGES.put(visit.tx, visit.realm, visit.id, challenge)

    body, comment = split_comment(typed)
    open_bid = challenge.kind == OPPOSED and not (first.character and first.character.npc)
    card = Card(
        "Challenge" if challenge.kind == OPPOSED else f"Challenge: {challenge.kind}",
        Tone.WAITING,
        [
            md("With {}", code(body)) if open_bid else "",
            small("Nobody sees dice until both have committed."),
        ],
        author=first.name,
        comment=comment,
        footer=first.line.title if first.line else "Plain dice",
    )
    buttons = [
        Button("Answer", answer.at(visit.id), "primary"),
        Button("Decline", decline.at(visit.id)),
    ]
    # In the message and not on the card, where phones often show a mention as a number.
    posted = Reply(card, md("{} challenges {}", first.name, mention(challenge.opponent)))
    posted.controls = buttons
    # Anyone can read the options of a command that was answered in public.
    return (
        posted if open_bid else Reply(text="Your pool stays secret.", private=True, then=[posted])
    )


def _rehearse(visit: Visit, challenge: Challenge, first: Actor) -> None:
    """Against a double, with dice that nobody sees."""
    double = replace(first, character=first.character and replace(first.character, id=0))
    _outcome(visit, FairDice(), challenge.kind, first, challenge.pool, double, challenge.pool)


def _open_challenge(visit: Visit, id: int) -> Challenge:
    if challenge := CHALLENGES.get(visit.tx, visit.realm, id):
        return challenge
    raise Mistake("That challenge is over.")


def _require_opponent(visit: Visit, challenge: Challenge) -> None:
    if visit.user != challenge.opponent:
        raise Mistake("This challenge is for someone else to answer.")


@action("answer")
def answer(visit: Visit, id: int) -> Reply | Form:
    challenge = _open_challenge(visit, id)
    if not (fight_here(visit) and is_gm(visit)):  # an absent player never holds up a fight
        _require_opponent(visit, challenge)
    active = active_character(visit, challenge.opponent)
    if "pool" not in visit.values:
        fields = [
            Field("pool", "Your pool", placeholder="As you would type it into /roll"),
            Field(
                "character", "Character", placeholder=active.name if active else "", required=False
            ),
        ]
        return Form("Answer the challenge", answer.at(id), fields)

    first = actor_in(visit, challenge.challenger)
    if _owner(first) != challenge.owner:  # or it would spend what is now someone else's
        raise Mistake(f"{quote(first.name)} has another player now. Decline the challenge.")
    try:
        _rehearse(visit, challenge, first)
    except Mistake:  # its words could give away a secret bid
        raise Mistake(
            f"{quote(first.name)} can no longer make this challenge: their sheet or the rules "
            "have changed. Decline it."
        ) from None
    named = visit.values.get("character")
    character = playing(visit, named) if named else active
    if character and (named or not first.line or character.line.system == first.line.system):
        second = Actor(challenge.opponent, character.name, first.line and character.line, character)
    else:
        second = Actor(challenge.opponent, visit.user_name, first.line)
    CHALLENGES.delete(visit.tx, visit.realm, id)
    count_in(visit, second.seat)
    reply = _resolve(visit, challenge.kind, first, challenge.pool, second, visit.values["pool"])
    return replace(reply, replaces=True)


@action("decline")
def decline(visit: Visit, id: int) -> Reply:
    challenge = _open_challenge(visit, id)
    if visit.user != challenge.challenger.player and not is_gm(visit):
        _require_opponent(visit, challenge)
    CHALLENGES.delete(visit.tx, visit.realm, id)
    verb = "declined" if visit.user == challenge.opponent else "withdrawn"
    rows = [md("By {}. No dice were thrown.", visit.user_name)]
    card = Card(f"Challenge {verb}", Tone.FAILURE, rows, author=challenge.challenger.name)
    return Reply(card, replaces=True)
