#include "app/formats/tiled/import_report.h"

#include "core/base/wording.h"

namespace coil::tiled {
namespace {

void addLines(const std::map<std::string, int>& counts, std::vector<std::string>& lines) {
    for (const auto& [what, count] : counts)
        if (count > 0)
            lines.push_back(
                count == 1 && what.starts_with("the ") ? what : what + " (" + std::to_string(count) + ')');
}

} // namespace

void ImportReport::ignore(const Properties& properties, const std::string& owner) {
    for (const auto& [name, value] : properties)
        ignore("the property " + inQuotes(name) + " of " + owner);
}

void ImportReport::addTo(Imported& imported) const {
    addLines(m_ignored, imported.ignored);
    addLines(m_changed, imported.changes);
}

} // namespace coil::tiled
