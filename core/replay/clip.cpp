#include "core/replay/clip.h"

#include "core/replay/file/cursor.h"
#include "core/replay/file/writer.h"

namespace coil {

std::optional<std::string> clipOf(const Replay& replay, Tick from, Tick to, const OnProgress& progress) {
    replay::Cursor cursor(replay.contents());
    cursor.seek(from);
    from = cursor.tick();
    std::string bytes;
    replay::Writer writer([&bytes](std::string_view next) { bytes += next; }, replay.summary(),
                          cursor.scene());
    while (cursor.tick() < to) {
        if (!goesOn(progress, from, cursor.tick(), std::min(to, cursor.lastTick())))
            return std::nullopt;
        if (!cursor.step())
            break;
        writer.add(cursor.changes());
    }
    writer.finish();
    return bytes;
}

} // namespace coil
