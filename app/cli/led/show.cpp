#include "app/cli/led/session.h"
#include "app/formats/gif_decoder.h"
#include "app/led/picture_fit.h"
#include "app/storage/read_file.h"

#include <iostream>

namespace coil::cli {
namespace {

constexpr int kMaxMegabytes = 64;
constexpr int kMaxSide = 4096;
constexpr std::size_t kMostAnimationMegabytes = 256;

/// A still picture or a GIF's pictures, with one pixel for each LED.
class Animation {
public:
    /// Throws Refusal.
    Animation(std::string_view bytes, const std::string& file, const Surface& leds) {
        const auto add = [&](const Bitmap& picture, led::Clock::duration time) {
            if ((m_pictures.size() + 1) * leds.cellCount() * sizeof(Rgb) > kMostAnimationMegabytes << 20)
                throw Refusal(file + ": on these LEDs, a GIF may have at most " +
                              std::to_string(m_pictures.size()) + " pictures");
            m_isNet = led::isNet(picture);
            m_pictures[m_length += time] = led::fitPicture(leds, picture);
        };
        if (isGif(bytes))
            decodeGif(bytes, file, kMaxSide, add);
        else
            add(decodePng(bytes, file, kMaxSide), std::chrono::seconds(1));
    }

    bool isNet() const { return m_isNet; }
    /// It goes round for ever.
    std::span<const Rgb> at(led::Clock::duration time) const {
        return m_pictures.upper_bound(time % m_length)->second;
    }

private:
    std::map<led::Clock::duration, std::vector<Rgb>> m_pictures; ///< By the time at which each ends.
    led::Clock::duration m_length{};
    bool m_isNet = false;
};

} // namespace

ExitStatus run(const LedShowRequest& request) {
    const std::string bytes =
        readFile(QString::fromStdString(request.picture), request.picture, kMaxMegabytes);
    // A bad file must not take the LEDs from another app.
    const bool isNet = Animation(bytes, request.picture, Surface::plane(1, 1)).isNet();
    LedSession session(request.led);
    if (session.output().rig().isCube && !isNet)
        std::cerr << request.picture
                  << " is not a cube's net, four faces wide and three high, so each face shows all of it\n";
    const auto fitted = [&] { return Animation(bytes, request.picture, session.output().surface()); };
    Animation animation = fitted();
    led::Clock::duration time{};
    const auto advance = [&time](led::Clock::duration elapsed) {
        time += elapsed;
        return true;
    };
    return session.run({advance, [&] { return animation.at(time); }, [&] { animation = fitted(); }});
}

} // namespace coil::cli
