import type * as Sdk from '@modelcontextprotocol/client';
import type * as Wire from './index.ts';

/** Compiles only when every `From` is a `To`. */
type AssertAssignable<From extends To, To> = From;

export type WireTypesSatisfySdk = [
  AssertAssignable<Wire.ContentBlock, Sdk.ContentBlock>,
  AssertAssignable<Wire.CallToolResult, Sdk.CallToolResult>,
  AssertAssignable<Wire.Resource, Sdk.Resource>,
  AssertAssignable<Wire.ResourceTemplate, Sdk.ResourceTemplateType>,
  AssertAssignable<Wire.ReadResourceResult, Sdk.ReadResourceResult>,
  AssertAssignable<Wire.Prompt, Sdk.Prompt>,
  AssertAssignable<Wire.GetPromptResult, Sdk.GetPromptResult>,
  AssertAssignable<Wire.CompleteResult, Sdk.CompleteResult>,
  AssertAssignable<Wire.Implementation, Sdk.Implementation>,
  // The SDK types a schema as plain JSON, while `JsonSchema` types its keywords.
  AssertAssignable<
    Omit<Wire.Tool, 'inputSchema' | 'outputSchema'>,
    Omit<Sdk.Tool, 'inputSchema' | 'outputSchema'>
  >,
  AssertAssignable<Wire.LogLevel, Sdk.LoggingLevel>,
];

export type SdkTypesSatisfyWire = [
  AssertAssignable<Sdk.ContentBlock, Wire.ContentBlock>,
  AssertAssignable<Sdk.CallToolResult, Wire.CallToolResult>,
  AssertAssignable<Sdk.Resource, Wire.Resource>,
  AssertAssignable<Sdk.ReadResourceResult, Wire.ReadResourceResult>,
  AssertAssignable<Sdk.Prompt, Wire.Prompt>,
  AssertAssignable<Sdk.GetPromptResult, Wire.GetPromptResult>,
  AssertAssignable<Sdk.InitializeResult, Wire.InitializeResult>,
  AssertAssignable<Sdk.ClientCapabilities, Wire.ClientCapabilities>,
  AssertAssignable<Sdk.CompleteRequestParams, Wire.CompleteParams>,
  AssertAssignable<Sdk.ElicitResult, Wire.ElicitResult>,
  AssertAssignable<Sdk.CreateMessageResult, Wire.SampleResult>,
  AssertAssignable<Sdk.Root, Wire.Root>,
  AssertAssignable<Sdk.LoggingLevel, Wire.LogLevel>,
  AssertAssignable<Sdk.Transport, Wire.Transport>,
];
