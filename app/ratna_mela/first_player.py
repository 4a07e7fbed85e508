"""Decides whose turn it is at the start, without asking anything."""

from ratna_mela.command_line import Options, UsageError
from ratna_mela.language import system_language
from ratna_models.profiles.preferences import Preferences
from ratna_models.profiles.profile import GUEST, Profile
from ratna_models.profiles.roster import PROFILE_LIMIT
from ratna_models.storage.app_store import AppStore


def seat(store: AppStore, options: Options) -> None:
    if store.roster.profiles:
        preferences = Preferences.new(store.roster.current.preferences.language)
    else:
        preferences = Preferences.new(options.lang or system_language())
        store.adopt_unlisted(preferences)

    if options.kiosk:
        store.guest_language = options.lang or system_language()
        store.seat_new_guest()
    elif len(store.roster.players) < len(store.roster.profiles):
        store.remove(GUEST)
    if options.profile and (found := store.roster.named(options.profile)):
        store.switch(_only_one(found, options.profile).id)
    elif options.profile or not store.roster.profiles:
        if len(store.roster.players) >= PROFILE_LIMIT:
            raise UsageError(f"argument --profile: there are already {PROFILE_LIMIT} players")
        store.add(options.profile or "", "", store.roster.spare_avatar(), preferences)
    store.folder.flush()
    store.mark_pin()


def _only_one(namesakes: list[Profile], name: str) -> Profile:
    candidates = [profile for profile in namesakes if not profile.roll] or namesakes
    if len(candidates) > 1:
        rolls = ", ".join(profile.roll for profile in candidates)
        raise UsageError(
            f"argument --profile: several players are called {name!r} (roll numbers {rolls});"
            " choose one in the app"
        )
    return candidates[0]
