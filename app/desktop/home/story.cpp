#include "app/desktop/home/story.h"

#include "app/desktop/thumbnails/thumbnails.h"
#include "app/storage/built_in_words.h"

namespace coil {

void Story::precede(const MatchRequest& request) {
    if (!request.step || request.step->text.isEmpty()) {
        Q_EMIT playRequested(request);
        return;
    }
    const MatchRequest::Step& step = *request.step;
    m_place = tr("%1 · %2 of %3")
                  .arg(campaignTitle(step.campaign.toStdString(), step.ending.toStdString()),
                       QString::number(step.number), QString::number(step.count));
    m_title = levelTitle(request.level);
    m_text = levelText(step.text.toStdString());
    m_picture = Thumbnails::urlOfLevel(step.source);
    m_request = request;
    Q_EMIT changed();
}

void Story::goOn() {
    if (const std::optional<MatchRequest> request = std::exchange(m_request, std::nullopt))
        Q_EMIT playRequested(*request);
    Q_EMIT changed();
}

void Story::leave() {
    m_request.reset();
    Q_EMIT left();
    Q_EMIT changed();
}

} // namespace coil
