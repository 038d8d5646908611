#include "app/desktop/play/view_model.h"

#include "app/desktop/forms/words.h"
#include "app/desktop/render/cameras/flat_camera.h"
#include "core/base/wording.h"
#include "core/scene/standings.h"

namespace coil {

ViewModel::ViewModel(Picture& picture, Preferences& preferences)
    : m_picture(picture), m_preferences(preferences), m_prefersChase(preferences.chaseCamera) {
    connect(this, &ViewModel::resized, this, &ViewModel::arrange);
    connect(&preferences, &Preferences::changed, this, [this] {
        if (std::exchange(m_prefersChase, m_preferences.chaseCamera) == m_preferences.chaseCamera)
            return;
        m_view = preferredView();
        arrange();
        Q_EMIT changed();
    });
}

void ViewModel::open(std::optional<View> wanted) {
    m_view = wanted.value_or(preferredView());
    if (isDoughnut() && !isTorus())
        m_view = View::Solid;
    m_showsSearch = false;
    m_searcher = 0;
    setShot({});
    arrange();
    Q_EMIT changed();
}

void ViewModel::follow(const LiveMatch& match) {
    const std::vector<int> people = match.people();
    const int main = mainSeatOf(match.scene());
    const QList<int> followed = main != kNoSeat ? QList{main} : QList<int>(people.begin(), people.end());
    if (std::exchange(m_people, followed) != followed)
        arrange();
    if (followed.empty())
        direct(match);
    else
        setShot({});
    explain(&match.match());
}

void ViewModel::explain(const Match* match) {
    const QString caption = m_searchCaption;
    if (match && m_showsSearch) {
        traceSearches(*match);
    } else {
        m_searchCaption.clear();
        m_picture.setSearches(std::nullopt);
    }
    if (caption != m_searchCaption)
        Q_EMIT changed();
}

void ViewModel::direct(const Feed& feed) {
    const bool showsNet = m_picture.isCube() && !isIn3d() && !hasFigures(); // It is there to show everything.
    setShot(showsNet ? Shot() : nextShot(feed.indexedScene(), m_shot));
}

void ViewModel::choose(int number) {
    m_view = static_cast<View>(number);
    m_prefersChase = chases();
    m_preferences.setProperty("chaseCamera", chases());
    if (!chases())
        m_preferences.setProperty(m_picture.isCube() ? "cubesIn3d" : "arenasIn3d", isIn3d());
    if (isTorus() && isIn3d() && !chases())
        m_preferences.setProperty("toriAsDoughnuts", isDoughnut());
    arrange();
    Q_EMIT changed();
}

/// From a surface's usual view to its other one, to a torus's doughnut, and then to the chase camera.
int ViewModel::next() const {
    const View usual = m_picture.isCube() ? View::Solid : View::Flat;
    const View other = m_picture.isCube() ? View::Flat : View::Solid;
    if (m_view == other && isTorus())
        return static_cast<int>(View::Doughnut);
    return static_cast<int>(m_view == usual ? other : chases() ? usual : View::Chase);
}

void ViewModel::nextSearcher() {
    m_showsSearch = true;
    ++m_searcher;
}

void ViewModel::switchDetails() {
    m_showsDetails = !m_showsSearch || !m_showsDetails;
    m_showsSearch = true;
    m_picture.setShowsDetails(m_showsDetails);
    Q_EMIT changed();
}

void ViewModel::addView(Viewpoint* viewpoint) {
    m_views.removeAll(nullptr);
    m_views.append(viewpoint);
}

const Camera* ViewModel::cameraOf(int seat) const {
    for (const Viewpoint* view : m_views)
        if (view && (view->seat() == seat || view->seat() == kNoSeat))
            return &view->camera();
    return nullptr;
}

bool ViewModel::hasFigures() const {
    return m_picture.scene() &&
           m_picture.scene()->scene().stage().as<Steering>(Field::Steering) != Steering::Turns;
}

View ViewModel::preferredView() const {
    const bool in3d = m_picture.isCube() ? m_preferences.cubesIn3d : m_preferences.arenasIn3d;
    const View solid = isTorus() && m_preferences.toriAsDoughnuts ? View::Doughnut : View::Solid;
    return m_preferences.chaseCamera ? View::Chase : in3d ? solid : View::Flat;
}

void ViewModel::setShot(Shot shot) {
    if (std::exchange(m_shot, shot).seat != shot.seat)
        Q_EMIT shotChanged();
}

/// Several people share a view that shows them all, and otherwise get one each.
void ViewModel::arrange() {
    const bool showsAll = !chases() && !isDoughnut() && !(m_picture.isCube() && isIn3d()) &&
                          FlatCamera::fits(m_picture.surface(), m_arenaSize, hasFigures());
    const QList<int> seats =
        m_people.empty() || (m_people.size() > 1 && showsAll) ? QList{kNoSeat} : m_people;
    if (std::exchange(m_seats, seats) != seats)
        Q_EMIT seatsChanged();
}

void ViewModel::traceSearches(const Match& match) {
    m_traces.assign(match.world().snakes().size() + match.searcherCount(), {});
    int count = 0;
    for (const Snake& snake : match.world().snakes())
        count += match.explain(snake, m_traces[count]);
    if (m_searcher > count + match.searcherCount())
        m_searcher = 0;
    for (int searcher = 0; searcher < match.searcherCount(); ++searcher, ++count)
        if (m_searcher == 0 || m_searcher == count + 1)
            match.explain(searcher, m_traces[count]);

    const std::span shown =
        m_searcher == 0 ? std::span(m_traces).first(count) : std::span(m_traces).subspan(m_searcher - 1, 1);
    m_picture.setSearches(shown);
    if (count == 0)
        m_searchCaption = tr("Nothing is searching");
    else if (m_searcher == 0)
        m_searchCaption = tr("All searches");
    else if (shown.front().actor == kNoEntity)
        m_searchCaption = tr("Search %1 of %2").arg(m_searcher).arg(count);
    else
        m_searchCaption = tr("%1/%2: %3")
                              .arg(m_searcher)
                              .arg(count)
                              .arg(describe(match.scene(), match.scene()[shown.front().actor]));
}

QString ViewModel::describe(const Scene& scene, const Entity& monster) {
    // In the order of MonsterState.
    const QStringList states{tr("resting"),   tr("wandering"), tr("chasing"),
                             tr("searching"), tr("howling"),   tr("returning")};
    const MapPoint at = scene.surface().mapPoint(scene.surface().cellAt(monster.place));
    return tr("%1 %2 %3")
        .arg(shownName(canonicalName(lookOf(monster).name)), QString::fromStdString(textOf(at)),
             states.value(monster[Field::State]));
}

} // namespace coil
