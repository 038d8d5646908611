#pragma once

#include "app/formats/bitmap.h"

#include <chrono>
#include <functional>

namespace coil {

inline bool isGif(std::string_view bytes) {
    return bytes.starts_with("GIF8");
}

/// Hands over each of a GIF's pictures as it is to be seen, with how long it stands. `file` names the bytes
/// in messages. Throws Refusal, also for a longer side than `maxSide`.
void decodeGif(std::string_view bytes, const std::string& file, int maxSide,
               const std::function<void(const Bitmap&, std::chrono::milliseconds)>& take);

} // namespace coil
