#include "hardware/rig/destination.h"

#include "core/base/wording.h"

#include <QUrl>
#include <QUrlQuery>

namespace coil::led {
namespace {

void layOut(PanelGroup& group, const Rig& rig) {
    std::ranges::sort(group.panels, {},
                      [&rig](int index) { return std::pair(rig.panels[index].chain, index); });
    Area next;
    int bottom = 0;
    for (const int index : group.panels) {
        const Panel& panel = rig.panels[index];
        if (panel.chain != next.chain)
            next = {.x = 0, .y = bottom, .chain = panel.chain, .start = next.start};
        next.width = panel.width;
        next.height = panel.height;
        group.areas.push_back(next);
        bottom = std::max(bottom, next.y + next.height);
        next.x += next.width;
        next.start += next.size();
    }
}

} // namespace

Address parseAddress(std::string_view destination) {
    const QString text = QString::fromUtf8(QByteArrayView(trimmed(destination)));
    const QUrl url(text, QUrl::StrictMode);
    if (!text.contains("://") || !url.isValid() || url.scheme().isEmpty() || url.port() == 0 ||
        url.path().size() > 1 || url.hasFragment() || !url.userInfo().isEmpty())
        throw Refusal("a destination is PROTOCOL://HOST, perhaps with :PORT and ?OPTION=VALUE, as in "
                      "wled://192.168.1.50");
    Address address{url.scheme().toStdString(), url.host(QUrl::FullyDecoded).toStdString()};
    if (url.port() > 0)
        address.port = url.port();
    for (const auto& [name, value] : QUrlQuery(url).queryItems(QUrl::FullyDecoded))
        if (!address.options.emplace(canonicalName(name.toStdString()), value.toStdString()).second)
            throw Refusal(inQuotes(name.toStdString()) + " is given twice");
    return address;
}

std::vector<PanelGroup> panelGroupsOf(const Rig& rig) {
    std::vector<PanelGroup> groups;
    const auto groupFor = [&groups](std::string_view destination) -> PanelGroup& {
        const auto found = std::ranges::find_if(groups, [destination](const PanelGroup& group) {
            return canonicalName(group.destination) == canonicalName(destination);
        });
        return found != groups.end() ? *found
                                     : groups.emplace_back(PanelGroup{std::string(trimmed(destination))});
    };
    for (int index = 0; index < std::ssize(rig.panels); ++index)
        groupFor(rig.destinationOf(rig.panels[index])).panels.push_back(index);
    for (const std::string& input : rig.inputs)
        groupFor(input);
    for (PanelGroup& group : groups)
        layOut(group, rig);
    return groups;
}

} // namespace coil::led
