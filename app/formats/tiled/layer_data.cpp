#include "app/formats/tiled/layer_data.h"

#include "core/base/wording.h"

#include <QJsonArray>
#include <QtEndian>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <utility>

namespace coil::tiled {
namespace {

// Each unpacker fills `bytes`, cuts it to what there was, and is false for damaged data.

bool inflateInto(const QByteArray& packed, QByteArray& bytes) {
    constexpr int kZlibOrGzip = 32;
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(packed.constData()),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                    .avail_out = static_cast<uInt>(bytes.size())};
    if (inflateInit2(&stream, MAX_WBITS + kZlibOrGzip) != Z_OK)
        return false;
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    bytes.chop(stream.avail_out);
    return status == Z_STREAM_END || stream.avail_out == 0;
}

bool unzstdInto(const QByteArray& packed, QByteArray& bytes) {
    const std::size_t size = ZSTD_decompress(bytes.data(), bytes.size(), packed.constData(), packed.size());
    if (ZSTD_isError(size))
        return ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall;
    bytes.resize(static_cast<qsizetype>(size));
    return true;
}

std::vector<Gid> decodeBase64(const Element& layer, const Element& holder, std::size_t count) {
    QByteArray bytes = QByteArray::fromBase64(holder["data"].toString().toLatin1());
    if (const std::string compression = layer.text("compression"); !compression.empty()) {
        if (compression != "zlib" && compression != "gzip" && compression != "zstd")
            layer.refuse("the compression must be zlib, gzip or zstd, not " + inQuotes(compression));
        // Room for one cell more shows that there are too many, however many that is.
        const QByteArray packed =
            std::exchange(bytes, QByteArray(static_cast<qsizetype>((count + 1) * sizeof(Gid)), 0));
        if (!(compression == "zstd" ? unzstdInto : inflateInto)(packed, bytes))
            layer.refuse("its " + compression + " data is damaged");
    }
    if (bytes.size() % sizeof(Gid) != 0)
        layer.refuse("its data ends within a cell");
    std::vector<Gid> gids(bytes.size() / sizeof(Gid));
    if (!gids.empty())
        qFromLittleEndian<Gid>(bytes.constData(), std::ssize(gids), gids.data());
    return gids;
}

std::vector<Gid> decodeCsv(const Element& layer, std::string_view text) {
    std::vector<Gid> gids;
    for (text = trimmed(text); !text.empty();) {
        const std::string_view field = text.substr(0, text.find(','));
        text.remove_prefix(std::min(field.size() + 1, text.size()));
        const auto gid = parseInteger<Gid>(trimmed(field));
        if (!gid)
            layer.refuse(inQuotes(trimmed(field)) + " is not the number of a tile");
        gids.push_back(*gid);
    }
    return gids;
}

std::vector<Gid> decodeList(const Element& layer, const QJsonArray& list) {
    std::vector<Gid> gids;
    gids.reserve(list.size());
    for (const auto item : list) {
        const qint64 gid = item.toInteger(-1);
        if (!std::in_range<Gid>(gid))
            layer.refuse("entry " + std::to_string(gids.size() + 1) +
                         " of its data is not the number of a tile");
        gids.push_back(static_cast<Gid>(gid));
    }
    return gids;
}

} // namespace

std::vector<Gid> decodeCells(const Element& layer, const Element& holder, std::size_t count) {
    const std::string encoding = layer.text("encoding");
    if (encoding != "base64" && encoding != "csv" && !encoding.empty())
        layer.refuse("the encoding must be csv or base64, not " + inQuotes(encoding));
    std::vector<Gid> gids = holder["data"].isArray() ? decodeList(layer, holder["data"].toArray())
                            : encoding == "base64"   ? decodeBase64(layer, holder, count)
                                                     : decodeCsv(layer, holder.text("data"));
    if (gids.size() != count)
        layer.refuse("its size calls for " + std::to_string(count) + " cells, but its data holds " +
                     (gids.size() > count ? "more" : std::to_string(gids.size())));
    return gids;
}

} // namespace coil::tiled
