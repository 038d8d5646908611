#include "app/formats/bitmap.h"
#include "tests/support/refusal_of.h"

#include <QRandomGenerator>
#include <QTest>
#include <QtEndian>

#include <zlib.h>

using namespace coil;

namespace {

constexpr int kWidth = 13;
constexpr int kHeight = 11;
enum ColourType : std::uint8_t { Grey = 0, Colour = 2, Indexed = 3, GreyAndAlpha = 4, ColourAndAlpha = 6 };
using Samples = std::vector<int>;

QByteArray bigEndian(quint32 number) {
    QByteArray bytes(4, 0);
    qToBigEndian(number, bytes.data());
    return bytes;
}

QByteArray chunk(const char* name, const QByteArray& data) {
    const QByteArray body = name + data;
    return bigEndian(data.size()) + body +
           bigEndian(crc32(0, reinterpret_cast<const Bytef*>(body.constData()), body.size()));
}

/// A file as the PNG standard lays it out, without libpng. `chunks` go before the pixels.
std::string pngOf(const std::vector<Samples>& pixels, int type, int depth, bool isInterlaced,
                  const QByteArray& chunks) {
    using Pass = std::array<int, 4>; // the first x and y, and their steps
    const std::vector<Pass> adam7{{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                                  {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    QByteArray rows;
    for (const auto& [left, top, across, down] : isInterlaced ? adam7 : std::vector<Pass>{{0, 0, 1, 1}}) {
        for (int y = top; y < kHeight; y += down) {
            rows += '\0'; // no filter
            for (int x = left, bits = 0; x < kWidth; x += across) {
                for (const int sample : pixels[y * kWidth + x]) {
                    for (int bit = depth - 1; bit >= 0; --bit, ++bits) {
                        if (bits % 8 == 0)
                            rows += '\0';
                        rows.back() |= (sample >> bit & 1) << (7 - bits % 8);
                    }
                }
            }
        }
    }
    const QByteArray header = bigEndian(kWidth) + bigEndian(kHeight) + char(depth) + char(type) +
                              QByteArray(2, 0) + char(isInterlaced);
    return QByteArray("\x89PNG\r\n\x1A\n" + chunk("IHDR", header) + chunks +
                      chunk("IDAT", qCompress(rows).mid(4)) + chunk("IEND", {}))
        .toStdString();
}

Samples samplesOf(Pixel pixel) {
    return {pixel.colour.red, pixel.colour.green, pixel.colour.blue, pixel.alpha};
}

} // namespace

class PngTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyKindOfPngGivesItsPixels_data() {
        QTest::addColumn<int>("type");
        QTest::addColumn<int>("depth");
        QTest::addColumn<bool>("isInterlaced");
        for (const int type : {Grey, Colour, Indexed, GreyAndAlpha, ColourAndAlpha})
            for (int depth = type == Grey || type == Indexed ? 1 : 8; depth <= (type == Indexed ? 8 : 16);
                 depth *= 2)
                for (const bool isInterlaced : {false, true})
                    QTest::addRow("type %d, %d bits, interlace %d", type, depth, isInterlaced)
                        << type << depth << isInterlaced;
    }
    void everyKindOfPngGivesItsPixels() {
        QFETCH(int, type);
        QFETCH(int, depth);
        QFETCH(bool, isInterlaced);
        const int most = (1 << depth) - 1;
        const int colours = type == Colour || type == ColourAndAlpha ? 3 : 1;
        QRandomGenerator random(1);
        std::vector pixels(kWidth * kHeight, Samples(colours + (type >= GreyAndAlpha)));
        for (Samples& pixel : pixels)
            std::ranges::generate(pixel, [&] { return random.bounded(most + 1); });

        // Without a channel for alpha, the first pixel's colour is transparent. Index i is (i, 255 - i, 7).
        QByteArray chunks;
        QByteArray transparent;
        if (type == Indexed) {
            for (int index = 0; index <= most; ++index) {
                chunks.append(char(index)).append(char(255 - index)).append(7);
                transparent.append(char(index == pixels[0][0] ? 0 : 255));
            }
            chunks = chunk("PLTE", chunks);
        } else {
            for (const int sample : pixels[0])
                transparent += bigEndian(sample).right(2);
        }
        if (type < GreyAndAlpha)
            chunks += chunk("tRNS", transparent);

        const Bitmap bitmap = decodePng(pngOf(pixels, type, depth, isInterlaced, chunks), "a.png", kWidth);
        QCOMPARE(bitmap.pixels.size(), pixels.size());
        for (std::size_t at = 0; const Samples& pixel : pixels) {
            const auto level = [&](std::size_t index) { return qRound(255.0 * pixel[index] / most); };
            const int alpha = type >= GreyAndAlpha ? level(colours) : pixel == pixels[0] ? 0 : 255;
            const Samples expected = type == Indexed
                                         ? Samples{pixel[0], 255 - pixel[0], 7, alpha}
                                         : Samples{level(0), level(1 % colours), level(2 % colours), alpha};
            QCOMPARE(samplesOf(bitmap.pixels[at++]), expected);
        }
    }

    void linearLightBecomesSrgb() {
        const std::vector quarter(kWidth * kHeight, Samples{0x4000});
        const Bitmap bitmap =
            decodePng(pngOf(quarter, Grey, 16, true, chunk("gAMA", bigEndian(100'000))), "a.png", kWidth);
        for (const Pixel pixel : bitmap.pixels)
            QVERIFY(std::abs(pixel.colour.red - 136) <= 1);
    }

    void aPictureThatIsCutShortAnywhereIsRefused() {
        constexpr std::size_t kAfterPixels = 12; // the chunk IEND
        const std::string bytes = pngOf(std::vector(kWidth * kHeight, Samples{1}), Grey, 8, true, {});
        for (std::size_t size = 0; size < bytes.size() - kAfterPixels; ++size)
            QCOMPARE(testing::refusalOf([&] { decodePng(bytes.substr(0, size), "a.png", kWidth); }),
                     "a.png: this is not a readable PNG picture: it is cut short");
    }
};

QTEST_APPLESS_MAIN(PngTest)
#include "png_test.moc"
