#include "core/replay/attached_notes.h"

#include "core/replay/file/contents.h"
#include "core/replay/file/records.h"

namespace coil {

std::string_view attachedNotesOf(const Replay& replay) {
    return replay.contents().notes;
}

std::string withNotesAttached(const Replay& replay, std::string_view notes) {
    const replay::Contents& contents = replay.contents();
    std::string bytes = contents.bytes.substr(0, contents.endOfChapters);
    bytes += replay::framed({replay::BlockType::Notes, 0, notes}, bytes.size());
    if (contents.summary.complete)
        bytes += replay::framed({replay::BlockType::End, 0, replay::encodeSummary(contents.summary)},
                                bytes.size());
    return bytes;
}

} // namespace coil
