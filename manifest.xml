<?xml version="1.0" encoding="UTF-8"?>
<OfficeApp xmlns="http://schemas.microsoft.com/office/appforoffice/1.1"
           xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
           xmlns:bt="http://schemas.microsoft.com/office/officeappbasictypes/1.0"
           xsi:type="TaskPaneApp">
  <Id>d3b35597-fe98-4b8b-bec6-cfa7bfe4f9ed</Id>
  <Version>2.0.0.0</Version>
  <ProviderName>Hunch</ProviderName>
  <DefaultLocale>en-US</DefaultLocale>
  <DisplayName DefaultValue="Hunch"/>
  <Description DefaultValue="Guessing games, with homework and marks, on your worksheets."/>
  <IconUrl DefaultValue="https://localhost:3000/assets/hunch-32.png"/>
  <HighResolutionIconUrl DefaultValue="https://localhost:3000/assets/hunch-64.png"/>
  <SupportUrl DefaultValue="https://localhost:3000/manual/index.html"/>
  <Hosts>
    <Host Name="Workbook"/>
  </Hosts>
  <Requirements>
    <Sets DefaultMinVersion="1.1">
      <Set Name="ExcelApi" MinVersion="1.10"/>
      <Set Name="SharedRuntime" MinVersion="1.1"/>
    </Sets>
  </Requirements>
  <DefaultSettings>
    <SourceLocation DefaultValue="https://localhost:3000/taskpane.html"/>
  </DefaultSettings>
  <Permissions>ReadWriteDocument</Permissions>
  <VersionOverrides xmlns="http://schemas.microsoft.com/office/taskpaneappversionoverrides" xsi:type="VersionOverridesV1_0">
    <Hosts>
      <Host xsi:type="Workbook">
        <!-- One long-lived runtime, so that a board's button works while the pane is closed. -->
        <Runtimes>
          <Runtime resid="Taskpane.Url" lifetime="long"/>
        </Runtimes>
        <DesktopFormFactor>
          <GetStarted>
            <Title resid="GetStarted.Title"/>
            <Description resid="GetStarted.Text"/>
            <LearnMoreUrl resid="Manual.Url"/>
          </GetStarted>
          <FunctionFile resid="Taskpane.Url"/>
          <ExtensionPoint xsi:type="PrimaryCommandSurface">
            <OfficeTab id="TabHome">
              <Group id="Hunch.Group">
                <Label resid="Group.Label"/>
                <Icon>
                  <bt:Image size="16" resid="Icon.hunch.16"/>
                  <bt:Image size="32" resid="Icon.hunch.32"/>
                  <bt:Image size="80" resid="Icon.hunch.80"/>
                </Icon>
                <Control xsi:type="Button" id="Hunch.Open">
                  <Label resid="Open.Label"/>
                  <Supertip>
                    <Title resid="Open.Label"/>
                    <Description resid="Open.Tip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="Icon.hunch.16"/>
                    <bt:Image size="32" resid="Icon.hunch.32"/>
                    <bt:Image size="80" resid="Icon.hunch.80"/>
                  </Icon>
                  <Action xsi:type="ShowTaskpane">
                    <SourceLocation resid="Taskpane.Url"/>
                  </Action>
                </Control>
                <Control xsi:type="Button" id="Hunch.Number">
                  <Label resid="Number.Label"/>
                  <Supertip>
                    <Title resid="Number.Label"/>
                    <Description resid="Number.Tip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="Icon.number.16"/>
                    <bt:Image size="32" resid="Icon.number.32"/>
                    <bt:Image size="80" resid="Icon.number.80"/>
                  </Icon>
                  <Action xsi:type="ExecuteFunction">
                    <FunctionName>startNumberGame</FunctionName>
                  </Action>
                </Control>
                <Control xsi:type="Button" id="Hunch.Word">
                  <Label resid="Word.Label"/>
                  <Supertip>
                    <Title resid="Word.Label"/>
                    <Description resid="Word.Tip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="Icon.word.16"/>
                    <bt:Image size="32" resid="Icon.word.32"/>
                    <bt:Image size="80" resid="Icon.word.80"/>
                  </Icon>
                  <Action xsi:type="ExecuteFunction">
                    <FunctionName>startWordGame</FunctionName>
                  </Action>
                </Control>
                <Control xsi:type="Button" id="Hunch.Multiplayer">
                  <Label resid="Multiplayer.Label"/>
                  <Supertip>
                    <Title resid="Multiplayer.Label"/>
                    <Description resid="Multiplayer.Tip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="Icon.multiplayer.16"/>
                    <bt:Image size="32" resid="Icon.multiplayer.32"/>
                    <bt:Image size="80" resid="Icon.multiplayer.80"/>
                  </Icon>
                  <Action xsi:type="ExecuteFunction">
                    <FunctionName>startMultiplayerGame</FunctionName>
                  </Action>
                </Control>
                <Control xsi:type="Button" id="Hunch.Teams">
                  <Label resid="Teams.Label"/>
                  <Supertip>
                    <Title resid="Teams.Label"/>
                    <Description resid="Teams.Tip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="Icon.teams.16"/>
                    <bt:Image size="32" resid="Icon.teams.32"/>
                    <bt:Image size="80" resid="Icon.teams.80"/>
                  </Icon>
                  <Action xsi:type="ExecuteFunction">
                    <FunctionName>startTeamsGame</FunctionName>
                  </Action>
                </Control>
                <Control xsi:type="Button" id="Hunch.Repair">
                  <Label resid="Repair.Label"/>
                  <Supertip>
                    <Title resid="Repair.Label"/>
                    <Description resid="Repair.Tip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="Icon.repair.16"/>
                    <bt:Image size="32" resid="Icon.repair.32"/>
                    <bt:Image size="80" resid="Icon.repair.80"/>
                  </Icon>
                  <Action xsi:type="ExecuteFunction">
                    <FunctionName>repairBoards</FunctionName>
                  </Action>
                </Control>
              </Group>
            </OfficeTab>
          </ExtensionPoint>
        </DesktopFormFactor>
      </Host>
    </Hosts>
    <Resources>
      <bt:Images>
        <bt:Image id="Icon.hunch.16" DefaultValue="https://localhost:3000/assets/hunch-16.png"/>
        <bt:Image id="Icon.hunch.32" DefaultValue="https://localhost:3000/assets/hunch-32.png"/>
        <bt:Image id="Icon.hunch.80" DefaultValue="https://localhost:3000/assets/hunch-80.png"/>
        <bt:Image id="Icon.number.16" DefaultValue="https://localhost:3000/assets/number-16.png"/>
        <bt:Image id="Icon.number.32" DefaultValue="https://localhost:3000/assets/number-32.png"/>
        <bt:Image id="Icon.number.80" DefaultValue="https://localhost:3000/assets/number-80.png"/>
        <bt:Image id="Icon.word.16" DefaultValue="https://localhost:3000/assets/word-16.png"/>
        <bt:Image id="Icon.word.32" DefaultValue="https://localhost:3000/assets/word-32.png"/>
        <bt:Image id="Icon.word.80" DefaultValue="https://localhost:3000/assets/word-80.png"/>
        <bt:Image id="Icon.multiplayer.16" DefaultValue="https://localhost:3000/assets/multiplayer-16.png"/>
        <bt:Image id="Icon.multiplayer.32" DefaultValue="https://localhost:3000/assets/multiplayer-32.png"/>
        <bt:Image id="Icon.multiplayer.80" DefaultValue="https://localhost:3000/assets/multiplayer-80.png"/>
        <bt:Image id="Icon.teams.16" DefaultValue="https://localhost:3000/assets/teams-16.png"/>
        <bt:Image id="Icon.teams.32" DefaultValue="https://localhost:3000/assets/teams-32.png"/>
        <bt:Image id="Icon.teams.80" DefaultValue="https://localhost:3000/assets/teams-80.png"/>
        <bt:Image id="Icon.repair.16" DefaultValue="https://localhost:3000/assets/repair-16.png"/>
        <bt:Image id="Icon.repair.32" DefaultValue="https://localhost:3000/assets/repair-32.png"/>
        <bt:Image id="Icon.repair.80" DefaultValue="https://localhost:3000/assets/repair-80.png"/>
      </bt:Images>
      <bt:Urls>
        <bt:Url id="Taskpane.Url" DefaultValue="https://localhost:3000/taskpane.html"/>
        <bt:Url id="Manual.Url" DefaultValue="https://localhost:3000/manual/index.html"/>
      </bt:Urls>
      <bt:ShortStrings>
        <bt:String id="GetStarted.Title" DefaultValue="Hunch is ready"/>
        <bt:String id="Group.Label" DefaultValue="Hunch"/>
        <bt:String id="Open.Label" DefaultValue="Open Hunch"/>
        <bt:String id="Number.Label" DefaultValue="Number Game"/>
        <bt:String id="Word.Label" DefaultValue="Word Game"/>
        <bt:String id="Multiplayer.Label" DefaultValue="Multiplayer"/>
        <bt:String id="Teams.Label" DefaultValue="Teams"/>
        <bt:String id="Repair.Label" DefaultValue="Repair"/>
      </bt:ShortStrings>
      <bt:LongStrings>
        <bt:String id="GetStarted.Text" DefaultValue="Choose Open Hunch on the Home tab to set up the boards and play."/>
        <bt:String id="Open.Tip" DefaultValue="Show the Hunch pane."/>
        <bt:String id="Number.Tip" DefaultValue="Start a number game: find the secret before your guesses run out."/>
        <bt:String id="Word.Tip" DefaultValue="Start a word game: find each word from its clues."/>
        <bt:String id="Multiplayer.Tip" DefaultValue="Start a multiplayer game: take turns, each with a secret number."/>
        <bt:String id="Teams.Tip" DefaultValue="Start a word game for a whole class, on a projector."/>
        <bt:String id="Repair.Tip" DefaultValue="Rebuild the boards. Your settings, words and log are kept."/>
      </bt:LongStrings>
    </Resources>
  </VersionOverrides>
</OfficeApp>
