#include "app/cli/led/session.h"
#include "app/led/picture_fit.h"
#include "app/storage/read_file.h"

#include <iostream>

namespace coil::cli {
namespace {

constexpr int kMaxMegabytes = 64;
constexpr int kMaxSide = 4096;

} // namespace

ExitStatus run(const LedShowRequest& request) {
    const Bitmap picture =
        decodePng(readFile(QString::fromStdString(request.picture), request.picture, kMaxMegabytes),
                  request.picture, kMaxSide);
    LedSession session(request.led);
    if (session.output().rig().isCube && !led::isNet(picture))
        std::cerr << request.picture
                  << " is not a cube's net, four faces wide and three high, so each face shows all of it\n";
    std::vector<Rgb> pixels;
    const auto fit = [&] { pixels = led::fitPicture(session.output().surface(), picture); };
    fit();
    return session.run({.draw = [&pixels] { return std::span(pixels); }, .refit = fit});
}

} // namespace coil::cli
