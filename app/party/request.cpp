#include "app/party/request.h"

#include <QMultiMap>

namespace coil::party {

Request readRequest(const QByteArray& head, const QByteArrayList& hosts) {
    QByteArrayList lines = head.trimmed().split('\n');
    const QByteArrayList words = lines.takeFirst().trimmed().split(' ');
    if (words.size() != 3 || words[0] != "GET" || !words[2].startsWith("HTTP/1."))
        return {};
    QMultiMap<QByteArray, QByteArray> fields;
    for (const QByteArray& line : lines) {
        const qsizetype colon = line.indexOf(':');
        if (colon < 1 || line.left(colon) != line.left(colon).trimmed())
            return {};
        fields.insert(line.left(colon).toLower(), line.mid(colon + 1).trimmed().toLower());
    }

    const QByteArray path = words[1].split('?').first();
    const QByteArray host = fields.value("host");
    const bool needsOrigin = path == kSocketPath || fields.contains("origin");
    if (fields.count("host") != 1 || !hosts.contains(host) ||
        (needsOrigin && fields.values("origin") != QByteArrayList{"http://" + host}))
        return {Request::Forbidden};
    return {Request::Allowed, path};
}

} // namespace coil::party
