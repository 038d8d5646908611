<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Cup</name>
    <message numerus="yes">
        <source>%1. You are number %2, with %n points.</source>
        <translation>
            <numerusform>%1. You are number %2, with %n point.</numerusform>
            <numerusform>%1. You are number %2, with %n points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CupResults</name>
    <message numerus="yes">
        <source>%1, %n points</source>
        <translation>
            <numerusform>%1, %n point</numerusform>
            <numerusform>%1, %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DailyShare</name>
    <message numerus="yes">
        <source>%n days in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FindingList</name>
    <message numerus="yes">
        <source>%n problems</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message numerus="yes">
        <source>Remove %n pieces</source>
        <translation>
            <numerusform>Remove %n piece</numerusform>
            <numerusform>Remove %n pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pieces</source>
        <translation>
            <numerusform>%n piece</numerusform>
            <numerusform>%n pieces</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchWords</name>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PackSheet</name>
    <message numerus="yes">
        <source>A pack of %n levels</source>
        <translation>
            <numerusform>A pack of %n level</numerusform>
            <numerusform>A pack of %n levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Replays</name>
    <message numerus="yes">
        <source>%n bots</source>
        <translation>
            <numerusform>%n bot</numerusform>
            <numerusform>%n bots</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SkinCard</name>
    <message numerus="yes">
        <source>%1 · %n medals</source>
        <translation>
            <numerusform>%1 · %n medal</numerusform>
            <numerusform>%1 · %n medals</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Standings</name>
    <message numerus="yes">
        <source>%1, %n points</source>
        <translation>
            <numerusform>%1, %n point</numerusform>
            <numerusform>%1, %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatisticsList</name>
    <message numerus="yes">
        <source>%Ln visits</source>
        <translation>
            <numerusform>%Ln visit</numerusform>
            <numerusform>%Ln visits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coil::BotTrialModel</name>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deaths nearby</source>
        <translation>
            <numerusform>%n death nearby</numerusform>
            <numerusform>%n deaths nearby</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coil::DailyModel</name>
    <message numerus="yes">
        <source>%1 · %n days in a row</source>
        <translation>
            <numerusform>%1 · %n day in a row</numerusform>
            <numerusform>%1 · %n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coil::MomentModel</name>
    <message numerus="yes">
        <source>%n moves earlier</source>
        <translation>
            <numerusform>%n move earlier</numerusform>
            <numerusform>%n moves earlier</numerusform>
        </translation>
    </message>
</context>
</TS>
