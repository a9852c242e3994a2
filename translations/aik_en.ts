<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>aik::ui::HealthPage</name>
    <message numerus="yes">
        <source>%Ln key(s) expire within a week.</source>
        <translation>
            <numerusform>%Ln key expires within a week.</numerusform>
            <numerusform>%Ln keys expire within a week.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>aik::ui::PermissionsForm</name>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>In %Ln day</numerusform>
            <numerusform>In %Ln days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>aik::ui::SettingsPage</name>
    <message numerus="yes">
        <source>For %Ln day(s)</source>
        <translation>
            <numerusform>For %Ln day</numerusform>
            <numerusform>For %Ln days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete activity older than %Ln day(s)?</source>
        <translation>
            <numerusform>Delete activity older than %Ln day?</numerusform>
            <numerusform>Delete activity older than %Ln days?</numerusform>
        </translation>
    </message>
</context>
</TS>
