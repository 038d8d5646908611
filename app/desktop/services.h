#pragma once

#include "app/desktop/frame_clock.h"
#include "app/desktop/input/key_bindings.h"
#include "app/desktop/input/pad_bindings.h"
#include "app/desktop/language.h"
#include "app/desktop/replay/library/notes.h"
#include "app/desktop/settings/preferences.h"
#include "app/desktop/sound/speaker.h"
#include "app/game/devices/gamepads.h"
#include "app/storage/folders.h"
#include "app/storage/scores/scores.h"

namespace coil {

/// What all the panels share.
struct Services {
    Preferences preferences{folders::settingsFile()};
    Language language{preferences}; ///< Before all that makes texts.
    KeyBindings keys{preferences.file()};
    Scores scores{folders::scoresFile()};
    NotesWriter notes;
    Gamepads pads;
    PadBindings padBindings{preferences.file(), pads};
    Speaker speaker{nullptr, std::chrono::seconds(3)};
    FrameClock clock;
};

} // namespace coil
