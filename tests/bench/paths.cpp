// bench_paths [FOLDER]: times A* beside Boost's on each NAME.map that has a NAME.scen, and checks the lengths
// against Boost's, and against NAME.len4 where there is one.

#include "app/base/thread_time.h"
#include "app/formats/path_queries.h"
#include "app/storage/level_library.h"
#include "tests/bench/report.h"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include <cmath>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <set>

using namespace coil;
namespace fs = std::filesystem;

namespace {

constexpr int kRounds = 3;
constexpr double kMeanTarget = 28;

/// How many times faster than Boost's A* Warthog's JPS4 was measured on each map, in one run of both.
const std::map<std::string, double> kBestPeer{
    {"16room_000", 1940 / 105.0},     {"AR0011SR", 818 / 14.6},         {"den520d", 229 / 16.5},
    {"maze512-4-0", 8588 / 404.0},    {"random-32-32-20", 6.58 / 3.15}, {"random-64-64-10", 15.8 / 5.62},
    {"random512-20-0", 1268 / 761.0}, {"room-64-64-8", 29.0 / 5.15}};

/// Boost at its best: a compact graph of the floor alone, with the graph and the maps made beforehand.
class BoostSearch {
public:
    explicit BoostSearch(const Level& level) : m_vertices(level.tiles.size()) {
        const Terrain terrain(level.surface, level.tiles, {});
        for (Cell cell = 0; cell < level.surface.cellCount(); ++cell) {
            m_vertices[cell] = m_points.size();
            if (terrain.isFloor(cell))
                m_points.push_back(level.surface.mapPoint(cell));
        }
        std::vector<std::pair<Vertex, Vertex>> edges;
        for (const MapPoint point : m_points)
            for (const Cell cell = level.surface.cellOnMap(point); const Heading heading : kHeadings)
                if (const Cell next = terrain.step({cell, heading}).cell; terrain.isFloor(next))
                    edges.emplace_back(m_vertices[cell], m_vertices[next]);
        m_graph = Graph(boost::edges_are_sorted, edges.begin(), edges.end(), m_points.size());
    }

    PathAnswers answer(std::span<const PathQuery> queries) const {
        std::vector<int> distances(m_points.size());
        std::vector<int> estimates(m_points.size());
        std::vector<Vertex> parents(m_points.size());
        std::vector<boost::default_color_type> colours(m_points.size());
        PathAnswers answers;
        const double before = threadSeconds();
        for (const PathQuery& query : queries) {
            const Vertex goal = m_vertices[query.goal];
            const auto manhattan = [this, to = m_points[goal]](Vertex from) {
                return std::abs(m_points[from].x - to.x) + std::abs(m_points[from].y - to.y);
            };
            try {
                boost::astar_search(m_graph, m_vertices[query.start], manhattan,
                                    boost::weight_map(boost::static_property_map<int>(1))
                                        .distance_map(distances.data())
                                        .rank_map(estimates.data())
                                        .predecessor_map(parents.data())
                                        .color_map(colours.data())
                                        .visitor(StopAt{.goal = goal}));
                answers.lengths.push_back(-1);
            } catch (const Arrived&) {
                answers.lengths.push_back(distances[goal]);
            }
        }
        answers.searchSeconds = threadSeconds() - before;
        return answers;
    }

private:
    using Vertex = std::uint32_t;
    using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                                     boost::no_property, Vertex>;

    /// Throwing is the way that Boost documents to stop at the goal.
    struct Arrived {};
    struct StopAt : boost::default_astar_visitor {
        Vertex goal;

        void examine_vertex(Vertex vertex,
                            const Graph& /*graph*/) const { // NOLINT(readability-identifier-naming)
            if (vertex == goal)
                throw Arrived();
        }
    };

    std::vector<Vertex> m_vertices; ///< By cell.
    std::vector<MapPoint> m_points; ///< By vertex.
    Graph m_graph;
};

int countDifferences(const std::vector<int>& lengths, const std::vector<int>& expected) {
    int count = 0;
    for (std::size_t index = 0; index < lengths.size(); ++index)
        count += index >= expected.size() || lengths[index] != expected[index];
    return count;
}

/// Returns how many times faster than Boost the search is. The two take turns, and each keeps its best round.
double measure(bench::Report& report, const fs::path& map) {
    const std::string name = map.stem().string();
    const Level level = openLevel(map.string());
    const auto queries = openPathQueries(fs::path(map).replace_extension(".scen").string(), level.surface);
    const BoostSearch peer(level);
    PathAnswers ours;
    PathAnswers theirs;
    double ourBest = HUGE_VAL;
    double theirBest = HUGE_VAL;
    for (int round = 0; round < kRounds; ++round) {
        ours = answer(level, queries);
        theirs = peer.answer(queries);
        ourBest = std::min(ourBest, ours.searchSeconds);
        theirBest = std::min(theirBest, theirs.searchSeconds);
    }

    int wrong = countDifferences(ours.lengths, theirs.lengths);
    if (std::ifstream known(fs::path(map).replace_extension(".len4")); known)
        wrong += countDifferences(ours.lengths, {std::istream_iterator<int>(known), {}});
    report.atMost(name + ": wrong lengths", wrong, 0, "queries");
    bench::Report::note(name + ": Boost", theirBest * 1e6 / std::ssize(queries), "us a query");
    bench::Report::note(name + ": Coil", ourBest * 1e6 / std::ssize(queries), "us a query");
    const double ratio = theirBest / ourBest;
    if (kBestPeer.contains(name))
        report.atLeast(name + ": faster than Boost", ratio, 2 * kBestPeer.at(name), "times");
    else
        bench::Report::note(name + ": faster than Boost", ratio, "times");
    return ratio;
}

} // namespace

int main(int argc, char** argv) try {
    const fs::path folder = argc > 1 ? argv[1] : COIL_MAPS_FOLDER;
    std::set<fs::path> maps;
    if (fs::is_directory(folder))
        for (const fs::path& file : fs::directory_iterator(folder))
            if (file.extension() == ".map" && fs::exists(fs::path(file).replace_extension(".scen")))
                maps.insert(file);
    if (maps.empty()) {
        std::cout << "Skipped: there is no NAME.map with a NAME.scen in " << folder << ".\n";
        return argc > 1 ? 1 : 0;
    }

    bench::Report report;
    double logSum = 0;
    for (const fs::path& map : maps)
        logSum += std::log(measure(report, map));
    report.atLeast("faster than Boost, geometric mean", std::exp(logSum / std::ssize(maps)), kMeanTarget,
                   "times");
    return report.exitStatus();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
