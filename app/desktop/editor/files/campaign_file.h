#pragma once

#include "app/desktop/editor/files/document_file.h"
#include "core/level/campaign.h"

namespace coil {

/// The campaign that is being edited, and its file.
class CampaignFile : public DocumentFile {
    Q_OBJECT

public:
    CampaignFile() : DocumentFile(FileKind::Campaign, "coilcampaign") {}

    QString name() const override { return QString::fromStdString(m_campaign.name); }
    /// Without levels there is nothing to save.
    bool isModified() const override { return !m_campaign.steps.empty() && m_campaign != m_saved; }
    /// Takes a campaign that has no file yet. It drops unsaved work without asking.
    void begin(Campaign campaign);
    const Campaign& campaign() const { return m_campaign; }
    void replace(Campaign campaign);
    /// Its file, or the one that a new campaign gets by its name.
    QString targetPath() const;

private:
    void setModified(bool modified) override;
    Writer writer() const override;
    Reader reader() override;
    void saveUnderNewName() override;

    Campaign m_campaign;
    std::optional<Campaign> m_saved = m_campaign; ///< Nothing while no state of it counts as saved.
};

} // namespace coil
