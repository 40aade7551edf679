"""The buttons of lobbies and boards."""

from bot.boards.match import resign_screen, secret_screen
from bot.boards.screen import Screen
from bot.boards.tap import Action, Tap
from bot.chat.drawing import private_screen
from bot.chat.reply import Reply
from bot.cogs.base import ClubCog, on_tap
from bot.matches.refusal import Refusal
from bot.store.match import Offer, Status
from rules import Level


class Taps(ClubCog):
    @on_tap(Action.JOIN)
    async def join(self, reply: Reply, tap: Tap, user: int) -> None:
        await self.presenter.answer(reply, await self.club.lobbies.join(tap.subject, user))

    @on_tap(Action.JOIN_AI)
    async def join_ai(self, reply: Reply, tap: Tap, user: int) -> None:
        match = await self.club.lobbies.join_ai(tap.subject, user, Level(tap.detail))
        await self.presenter.answer(reply, match)

    @on_tap(Action.DECLINE)
    async def decline(self, reply: Reply, tap: Tap, user: int) -> None:
        await self.presenter.answer(reply, await self.club.lobbies.decline(tap.subject, user))

    @on_tap(Action.CANCEL)
    async def cancel(self, reply: Reply, tap: Tap, user: int) -> None:
        await self.presenter.answer(reply, await self.club.lobbies.cancel(tap.subject, user))

    @on_tap(Action.MOVE)
    async def move(self, reply: Reply, tap: Tap, user: int) -> None:
        match = await self.club.play.move(tap.subject, user, tap.detail, tap.revision)
        await self.presenter.answer(reply, match)

    @on_tap(Action.PICK)
    async def pick(self, reply: Reply, tap: Tap, user: int) -> None:
        match = await self.club.play.on_turn(tap.subject, user, tap.revision)
        await self.presenter.redraw(reply, match, tap.detail)

    @on_tap(Action.RESIGN)
    async def ask_to_resign(self, reply: Reply, tap: Tap, user: int) -> None:
        match, _ = await self.club.play.seated(tap.subject, user, Status.SETUP, Status.PLAYING)
        await reply.private(resign_screen(match))

    @on_tap(Action.RESIGN_FOR_SURE)
    async def resign(self, reply: Reply, tap: Tap, user: int) -> None:
        match = await self.club.play.resign(tap.subject, user)
        await reply.update(Screen("You resigned."))
        await self.presenter.refresh(reply, match)

    @on_tap(Action.OFFER)
    async def offer(self, reply: Reply, tap: Tap, user: int) -> None:
        match = await self.club.offers.make(tap.subject, user, Offer(tap.detail), tap.revision)
        await self.presenter.answer(reply, match)

    @on_tap(Action.ACCEPT, Action.REFUSE)
    async def answer_offer(self, reply: Reply, tap: Tap, user: int) -> None:
        offer, accepts = Offer(tap.detail), tap.action is Action.ACCEPT
        match = await self.club.offers.answer(tap.subject, user, offer, tap.revision, accepts)
        await self.presenter.answer(reply, match)

    @on_tap(Action.STYLE)
    async def style(self, reply: Reply, tap: Tap, user: int) -> None:
        pictured = tap.detail == "picture"
        if pictured and not reply.may_attach:
            raise Refusal("For pictures, a manager must let me **Attach Files** in this channel.")
        await self.presenter.answer(
            reply, await self.club.play.restyle(tap.subject, user, pictured)
        )

    @on_tap(Action.REFRESH)
    async def refresh(self, reply: Reply, tap: Tap, user: int) -> None:
        async with self.club.desk.acting(tap.subject, changes=False) as change:
            match = change.match
        await self.presenter.answer(reply, match)

    @on_tap(Action.STOP)
    async def stop(self, reply: Reply, tap: Tap, user: int) -> None:
        await self.presenter.answer(reply, await self.club.play.stop(tap.subject, reply.caller))

    @on_tap(Action.REMATCH)
    async def rematch(self, reply: Reply, tap: Tap, user: int) -> None:
        finished, following = await self.club.lobbies.rematch(tap.subject, reply.caller)
        await self.presenter.answer(reply, finished)
        if following:
            await self.presenter.post(reply, following)

    @on_tap(Action.SECRET)
    async def open_secret(self, reply: Reply, tap: Tap, user: int) -> None:
        match, seat = await self.club.play.seated(tap.subject, user, *Status)
        await reply.private(await private_screen(match, seat, reply.may_attach))

    @on_tap(Action.ARRANGE)
    async def arrange(self, reply: Reply, tap: Tap, user: int) -> None:
        match, seat = await self.club.play.seated(tap.subject, user, *Status)
        await reply.update(secret_screen(match, seat, tap.detail))

    @on_tap(Action.SHUFFLE)
    async def shuffle(self, reply: Reply, tap: Tap, user: int) -> None:
        await reply.update(secret_screen(*await self.club.play.arrange(tap.subject, user, None)))

    @on_tap(Action.PLACE)
    async def place(self, reply: Reply, tap: Tap, user: int) -> None:
        number, placement = tap.detail.split()
        match, seat = await self.club.play.arrange(tap.subject, user, (int(number), placement))
        await reply.update(secret_screen(match, seat, str(int(number) + 1)))

    @on_tap(Action.READY)
    async def ready(self, reply: Reply, tap: Tap, user: int) -> None:
        match, seat = await self.club.play.ready(tap.subject, user)
        await reply.update(secret_screen(match, seat))
        await self.presenter.refresh(reply, match)
